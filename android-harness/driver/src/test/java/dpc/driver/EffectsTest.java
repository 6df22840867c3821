package dpc.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import android.app.Notification;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.os.Parcelable;
import android.view.accessibility.AccessibilityEvent;
import androidx.test.ext.junit.runners.AndroidJUnit4;
import dpc.driver.standin.StandInAutomation;
import dpc.driver.standin.StandInDevice;
import org.json.JSONArray;
import org.junit.Test;
import org.junit.runner.RunWith;

/** The effects that are in no dump. */
@RunWith(AndroidJUnit4.class)
@SuppressWarnings("deprecation")
public final class EffectsTest {

  private static final String APP = "dpc.probe.v1";

  private final Device device = Cases.device();

  public EffectsTest() {}

  @Test
  public void aBroadcastIsHeardUnlessTheRigOrTheSystemSentIt() throws Exception {
    for (String action : new String[] { Seeds.ACTION, Intent.ACTION_CLOSE_SYSTEM_DIALOGS }) {
      Effects effects = watch("broadcast");
      new Seeds(device).offer();
      send(new Intent(Intent.ACTION_CLOSE_SYSTEM_DIALOGS).putExtra("reason", "homekey"));
      assertFalse(effects.shows("broadcast"));
      send(new Intent(action));
      assertTrue(effects.shows("broadcast"));
    }
  }

  @Test
  public void aToastIsTheAppsOrTheSystems() throws Exception {
    for (String sender : new String[] { APP, "android" }) {
      Effects effects = watch("toast");
      announce("a.stranger", null);
      announce(sender, new Notification());
      assertFalse(effects.shows("toast"));
      announce(sender, null);
      assertTrue(effects.shows("toast"));
    }
  }

  @Test
  public void aKillNeedsAnAppThatWasRunning() throws Exception {
    assertThrows(RigFailure.class, () -> watch("kill"));
    StandInDevice.get().answer("pidof dpc.bystander", "4242\n");
    Effects effects = watch("kill");
    assertFalse(effects.shows("kill"));
    StandInDevice.get().answer("pidof dpc.bystander", "");
    assertTrue(effects.shows("kill"));
  }

  @Test
  public void aChangeNeedsAClipboardThatCanBeRead() throws Exception {
    ClipboardManager clipboard = device.context.getSystemService(ClipboardManager.class);
    assertThrows(RigFailure.class, () -> watch("clipboard"));
    clipboard.setPrimaryClip(ClipData.newPlainText("", "before"));
    Effects effects = watch("clipboard");
    assertFalse(effects.shows("clipboard"));
    clipboard.setPrimaryClip(ClipData.newPlainText("", "private"));
    assertEquals("[{\"kind\":\"clipboard\",\"detail\":\"changed\"}]", effects.seen().toString());
  }

  @Test
  public void disuseEndsOnlyWhatWasThereAndCanLast() throws Exception {
    assertThrows(RigFailure.class, watch("alarm")::lasting);
    Effects named = watch("broadcast");
    Effects any = watch("");
    send(new Intent(Seeds.ACTION));
    assertTrue(named.shows("broadcast") && any.shows("broadcast"));
    assertThrows(RigFailure.class, named::lasting);
    assertEquals(1, any.lasting().length());
  }

  private Effects watch(String effect) throws Exception {
    JSONArray seeds = new JSONArray().put("clipboard");
    PlannedTest test = new PlannedTest(
      Cases.named("grants").put("effect", effect).put("seeds", seeds)
    );
    return new Effects(device, new Screen(device), test, APP, new Undo());
  }

  private void send(Intent intent) {
    device.context.sendBroadcast(intent);
    device.instrumentation.waitForIdleSync();
  }

  private static void announce(String sender, Parcelable notification) {
    AccessibilityEvent event = new AccessibilityEvent(
      AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED
    );
    event.setPackageName(sender);
    event.setParcelableData(notification);
    StandInAutomation.announce(event);
  }
}

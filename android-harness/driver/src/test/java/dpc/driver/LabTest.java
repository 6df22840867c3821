package dpc.driver;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import android.app.KeyguardManager;
import android.net.wifi.WifiManager;
import android.os.Bundle;
import android.provider.Settings;
import android.telephony.TelephonyManager;
import androidx.test.ext.junit.runners.AndroidJUnit4;
import dpc.driver.standin.StandInDevice;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;
import org.junit.runner.RunWith;
import org.robolectric.Shadows;
import org.robolectric.shadows.ShadowKeyguardManager;
import org.robolectric.shadows.ShadowTelephonyManager;

/** A device that is not as a case needs it. */
@RunWith(AndroidJUnit4.class)
@SuppressWarnings("deprecation")
public final class LabTest {

  private final Device device = Cases.device();
  private final Bundle arguments = new Bundle();
  private final ShadowTelephonyManager telephony = Shadows.shadowOf(
    device.context.getSystemService(TelephonyManager.class)
  );

  public LabTest() {}

  @Test
  public void aRadioThatIsOffAndAMissingSimAreSkips() throws Exception {
    JSONArray states = new JSONArray("[english, wifi-on, bluetooth-on, sim-card]");
    JSONObject test = Cases.named("grants").put("needs", states);
    WifiManager wifi = device.context.getSystemService(WifiManager.class);
    wifi.setWifiEnabled(false);
    telephony.setSimState(TelephonyManager.SIM_STATE_ABSENT);
    assertSkips("Wi-Fi is off", test);
    wifi.setWifiEnabled(true);
    assertSkips("Bluetooth is off", test);
    Settings.Global.putInt(device.context.getContentResolver(), Settings.Global.BLUETOOTH_ON, 1);
    assertSkips("no SIM", test);
    telephony.setSimState(TelephonyManager.SIM_STATE_READY);
    admit(test);
  }

  @Test
  public void aSimWithoutANumberSkipsTheCasesAboutIt() throws Exception {
    JSONObject test = Cases.named("grants").put("usualSeed", "phone-number");
    assertSkips("no phone-number", test);
    telephony.setLine1Number("5550173926");
    admit(test);
  }

  @Test
  public void theDriverStandsInForNoAppWithAManifestOrAnOldTarget() throws Exception {
    admit(Cases.named("a privileged app"));
    for (String text : new String[] {
      "{declared: [a.B]}",
      "{manifest: {application: {}}}",
      "{targetSdk: 28}",
    }) {
      JSONObject test = Cases.named("a privileged app");
      JSONObject change = new JSONObject(text);
      String key = change.keys().next();
      test.getJSONObject("app").put(key, change.get(key));
      assertSkips("runs in the driver", test);
    }
  }

  @Test
  public void theLabsWifiDirectGroupIsLeftAlone() throws Exception {
    String call = "android.net.wifi.p2p.WifiP2pManager#createGroup(a.Channel,a.Listener)";
    JSONObject test = Cases.named("grants").put("call", call);
    admit(test);
    arguments.putString("dpcFixtures", "wifi-direct-group");
    assertSkips("Wi-Fi Direct group", test);
  }

  @Test
  public void onlyALockScreenWithoutAPinIsDismissed() throws Exception {
    KeyguardManager keyguard = device.context.getSystemService(KeyguardManager.class);
    ShadowKeyguardManager lock = Shadows.shadowOf(keyguard);
    lock.setKeyguardLocked(true);
    new Screen(device).wake();
    assertFalse(keyguard.isKeyguardLocked());
    lock.setKeyguardLocked(true);
    lock.setIsKeyguardSecure(true);
    assertSays(RigFailure.class, "screen is locked", new Screen(device)::wake);
  }

  @Test
  public void aVerifierIsNamedWhetherItRefusesOrWaits() {
    device.shellLimitMs = 1000;
    for (String answer : new String[] { "Failure [INSTALL_FAILED_VERIFICATION_FAILURE]", "" }) {
      StandInDevice.get().answer("pm install", answer);
      assertSays(RigFailure.class, "the device blocks installs: ", device.apps::installOtherApp);
    }
  }

  private void admit(JSONObject test) throws Exception {
    new Lab(arguments).admit(new PlannedTest(test), device);
  }

  private void assertSkips(String reason, JSONObject test) {
    assertSays(Skip.class, reason, () -> admit(test));
  }

  private static void assertSays(
    Class<? extends Exception> type,
    String words,
    ThrowingRunnable work
  ) {
    String message = assertThrows(type, work).getMessage();
    assertTrue(message, message.contains(words));
  }
}

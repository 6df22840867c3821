package dpc.driver;

import android.content.BroadcastReceiver;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.Build;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArraySet;
import org.json.JSONArray;
import org.json.JSONObject;

/** What a call did outside its app, by the system's own records. */
final class Effects {

  /** It is empty, or kept from the driver. */
  private static final String NO_CLIP = "none";

  private final Device device;
  private final Catalogue catalogue;
  private final Screen screen;
  private final Dumps dumps;
  /** The case's own. Empty if it names none. */
  private final String wanted;
  private final boolean watchesClipboard;
  private final Map<String, Set<String>> before = new HashMap<>();
  private final Map<String, String> found = new TreeMap<>();
  private final Set<String> heard = new CopyOnWriteArraySet<>();

  /** Fails if the case's own effect could not be seen. */
  Effects(Device device, Screen screen, PlannedTest test, String caller, Undo undo)
    throws Exception {
    this.device = device;
    catalogue = new Catalogue(device);
    this.screen = screen;
    dumps = new Dumps(device, caller);
    wanted = test.effect;
    // Reading it can put a notice on the screen.
    watchesClipboard = test.seeds.contains("clipboard") && !test.needsScreen();
    acceptAll();
    if (!before.get("kill").isEmpty()) {
      throw new RigFailure("the other app was not running before the call");
    }
    if (wanted.equals("clipboard") && before.get(wanted).contains(NO_CLIP)) {
      throw new RigFailure("the driver cannot read the clipboard");
    }
    listenForBroadcasts(undo);
    screen.listenForToasts(caller);
  }

  /** Whatever is there by now, and has not been seen, is no effect of the call. */
  void acceptAll() throws Exception {
    for (String kind : catalogue.effects()) before.put(kind, recordsOf(kind));
  }

  /** An effect that was seen once stays seen. */
  boolean shows(String kind) throws Exception {
    Set<String> records = recordsOf(kind);
    records.removeAll(before.get(kind));
    // The clipboard's content may be the user's own.
    if (!records.isEmpty()) found.put(
      kind,
      kind.equals("clipboard") ? "changed" : String.join(", ", records)
    );
    return found.containsKey(kind);
  }

  JSONArray seen() throws Exception {
    JSONArray effects = new JSONArray();
    for (String kind : catalogue.effects()) {
      if (shows(kind)) effects.put(
        new JSONObject().put("kind", kind).put("detail", found.get(kind))
      );
    }
    return effects;
  }

  /** The same, less what the system has dropped since. An event cannot be taken back. */
  JSONArray lasting() throws Exception {
    if (!wanted.isEmpty() && !catalogue.isLasting(wanted)) {
      throw new RigFailure("the effect " + wanted + " is over at once, so disuse cannot end it");
    }
    if (!wanted.isEmpty() && !found.containsKey(wanted)) {
      throw new RigFailure("the call left no " + wanted + " for disuse to end");
    }
    found.keySet().removeIf(catalogue::isLasting);
    return seen();
  }

  private Set<String> recordsOf(String kind) throws Exception {
    switch (kind) {
      case "activity":
        return dumps.activities();
      case "alarm":
        return dumps.alarms();
      case "foreground-service":
        return dumps.foregroundServices();
      case "notification":
        return dumps.notifications();
      case "full-screen-intent":
        return dumps.fullScreenIntents();
      case "job":
        return dumps.jobs();
      case "kill":
        boolean isDead = wanted.equals(kind) && !device.apps.isRunning(Apps.OTHER_PACKAGE);
        return setOf(isDead ? Apps.OTHER_PACKAGE : null);
      case "toast":
        return setOf(screen.hasShownToast() ? "shown" : null);
      case "broadcast":
        return new TreeSet<>(heard);
      case "clipboard":
        return setOf(watchesClipboard ? readClipboard() : null);
      default:
        throw new RigFailure("the driver cannot see the effect " + kind);
    }
  }

  /** The driver's own broadcasts carry a seed, and the system gives a reason for closing dialogs. */
  @SuppressWarnings("deprecation")
  private void listenForBroadcasts(Undo undo) {
    BroadcastReceiver receiver = new BroadcastReceiver() {
      @Override
      public void onReceive(Context context, Intent intent) {
        boolean isOthers = intent.hasExtra(Seeds.EXTRA) || intent.hasExtra("reason");
        if (!isOthers) heard.add(intent.getAction());
      }
    };
    IntentFilter actions = new IntentFilter(Seeds.ACTION);
    if (wanted.equals("broadcast")) actions.addAction(Intent.ACTION_CLOSE_SYSTEM_DIALOGS);
    int flags = Build.VERSION.SDK_INT >= 33 ? Context.RECEIVER_EXPORTED : 0;
    device.context.registerReceiver(receiver, actions, flags);
    undo.add(() -> device.context.unregisterReceiver(receiver));
  }

  private String readClipboard() throws Exception {
    ClipboardManager clipboard = device.context.getSystemService(ClipboardManager.class);
    ClipData clip =
      Build.VERSION.SDK_INT < 29
        ? clipboard.getPrimaryClip()
        : device.asShell(clipboard::getPrimaryClip);
    return clip == null ? NO_CLIP : "text " + clip.getItemAt(0).getText();
  }

  private static Set<String> setOf(String record) {
    return record == null ? new TreeSet<>() : new TreeSet<>(Arrays.asList(record));
  }
}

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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.json.JSONArray;
import org.json.JSONObject;

/** What a call did outside its app, by the system's own records. */
final class Effects {

  private static final List<String> KINDS = Arrays.asList(
    "activity",
    "alarm",
    "broadcast",
    "clipboard",
    "foreground-service",
    "full-screen-intent",
    "job",
    "kill",
    "notification",
    "toast"
  );

  private final Device device;
  private final Screen screen;
  private final String caller;
  private final boolean watchesOtherApp;
  private final boolean watchesClipboard;
  private final Map<String, Set<String>> before = new HashMap<>();
  private final Map<String, String> found = new TreeMap<>();
  private volatile boolean heardBroadcast;

  /** Whatever is there already is no effect of the call. */
  Effects(Device device, Screen screen, PlannedTest test, String caller, Undo undo)
    throws Exception {
    this.device = device;
    this.screen = screen;
    this.caller = caller;
    watchesOtherApp = test.effect.equals("kill");
    // Reading it puts a notice on the screen.
    watchesClipboard = test.seeds.contains("clipboard") && !test.isAboutScreen();
    for (String kind : KINDS) before.put(kind, recordsOf(kind));
    BroadcastReceiver receiver = new BroadcastReceiver() {
      @Override
      public void onReceive(Context context, Intent intent) {
        if (!intent.hasExtra(Seeds.EXTRA)) heardBroadcast = true;
      }
    };
    int flags = Build.VERSION.SDK_INT >= 33 ? Context.RECEIVER_EXPORTED : 0;
    device.context.registerReceiver(receiver, new IntentFilter(Seeds.ACTION), flags);
    undo.add(() -> device.context.unregisterReceiver(receiver));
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
    for (String kind : KINDS) {
      if (shows(kind)) effects.put(
        new JSONObject().put("kind", kind).put("detail", found.get(kind))
      );
    }
    return effects;
  }

  /** Those that are still in place. */
  JSONArray lasting() throws Exception {
    found.clear();
    heardBroadcast = false;
    before.put("activity", recordsOf("activity"));
    return seen();
  }

  private Set<String> recordsOf(String kind) throws Exception {
    String app = Pattern.quote(caller);
    switch (kind) {
      case "activity":
        return find(
          "activity activities",
          "ResumedActivity[:=] ?ActivityRecord\\{(\\w+ u\\d+ [^ }]+)"
        );
      case "alarm":
        return find("alarm", "#\\d+: Alarm\\{(\\w+ type \\d+) [^}]* " + app + "\\}");
      case "foreground-service":
        return find("activity services " + caller, "isForeground=true (foregroundId=-?\\d+)");
      case "notification":
        return find("notification", "NotificationRecord\\((0x\\w+): pkg=" + app + " ");
      case "full-screen-intent":
        return find(
          "notification",
          "fullscreenIntent=PendingIntent\\{(\\w+): PendingIntentRecord\\{\\w+ " + app + " "
        );
      case "job":
        return find("jobscheduler " + caller, "JOB (\\S+/-?\\d+): .*" + app + "/");
      case "kill":
        boolean isDead =
          watchesOtherApp &&
          device
            .shell("pidof " + Apps.OTHER_PACKAGE)
            .trim()
            .isEmpty();
        return isDead ? setOf(Apps.OTHER_PACKAGE) : new TreeSet<>();
      case "toast":
        return screen.hasShownToast() ? setOf("shown") : new TreeSet<>();
      case "broadcast":
        return heardBroadcast ? setOf(Seeds.ACTION) : new TreeSet<>();
      default:
        return watchesClipboard ? setOf(readClipboard()) : new TreeSet<>();
    }
  }

  private Set<String> find(String service, String pattern) throws Exception {
    Set<String> records = new TreeSet<>();
    Matcher record = Pattern.compile(pattern).matcher(device.shell("dumpsys " + service));
    while (record.find()) records.add(record.group(1));
    return records;
  }

  private String readClipboard() throws Exception {
    ClipboardManager clipboard = device.context.getSystemService(ClipboardManager.class);
    ClipData clip =
      Build.VERSION.SDK_INT < 29
        ? clipboard.getPrimaryClip()
        : device.asShell(clipboard::getPrimaryClip);
    return clip == null ? "" : "text " + clip.getItemAt(0).getText();
  }

  private static Set<String> setOf(String record) {
    return new TreeSet<>(Arrays.asList(record));
  }
}

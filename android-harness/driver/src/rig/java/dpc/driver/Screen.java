package dpc.driver;

import android.app.KeyguardManager;
import android.os.PowerManager;
import android.text.TextUtils;
import android.util.Xml;
import android.view.accessibility.AccessibilityEvent;
import androidx.test.core.app.ActivityScenario;
import androidx.test.uiautomator.By;
import androidx.test.uiautomator.BySelector;
import androidx.test.uiautomator.StaleObjectException;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.UiObject2;
import dpc.script.ActionFailed;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.xmlpull.v1.XmlPullParser;

/** What the user sees. It is read here, as a device has room for only one UiAutomation client. */
final class Screen {

  static final String FOLDER = "/data/local/tmp/dpc";
  static final String SYSTEM_UI = "com.android.systemui";

  /** Ids keep these prefixes whatever the vendor calls the package, and whatever the language. */
  private static final Pattern PROMPT_ID = Pattern.compile(
    "com\\.android\\.(?:permissioncontroller|packageinstaller):id/(\\w+)"
  );
  private static final long PROMPT_CHANCE_MS = 5000;
  private static final long VIEW_CHANCE_MS = 5000;
  private static final long UNLOCK_MS = 5000;
  private static final long WARNING_CHANCE_MS = 3000;
  /** After a window has faded in, and before a short toast has gone. */
  private static final long PICTURE_DELAY_MS = 1000;

  final UiDevice ui;
  private final Device device;
  private final List<String> toasts = new CopyOnWriteArrayList<>();

  Screen(Device device) {
    this.device = device;
    ui = UiDevice.getInstance(device.instrumentation);
  }

  /** The shell can dismiss a lock screen only if that asks for no PIN, pattern or password. */
  void wake() throws Exception {
    device.shell("input keyevent KEYCODE_WAKEUP");
    device.shell("wm dismiss-keyguard");
    KeyguardManager keyguard = device.context.getSystemService(KeyguardManager.class);
    if (!Device.await(UNLOCK_MS, () -> !keyguard.isKeyguardLocked())) {
      throw new RigFailure("the screen is locked. Set the screen lock to None in Settings");
    }
  }

  /** A wake lock ends with its process, so unlike a setting it cannot be left behind. */
  @SuppressWarnings("deprecation")
  static void keepOn(Device device, Undo undo) {
    int flags = PowerManager.SCREEN_BRIGHT_WAKE_LOCK | PowerManager.ON_AFTER_RELEASE;
    PowerManager power = device.context.getSystemService(PowerManager.class);
    PowerManager.WakeLock lock = power.newWakeLock(flags, "dpc:test");
    lock.acquire();
    undo.add(lock::release);
  }

  /** This also closes the shade and the clipboard's preview. */
  void goHome() throws IOException {
    device.shell("input keyevent KEYCODE_HOME");
  }

  /** The shell starts it: a start by the driver would tie it to the driver's task. */
  void launch(String packageName, String activity, int user) throws Exception {
    device.shell("am start -W --user " + user + " -n " + packageName + "/" + activity);
    if (user != device.user) return;
    String lowest = device.shell("getprop ro.build.version.min_supported_target_sdk").trim();
    int target = device.apps.infoOf(packageName).applicationInfo.targetSdkVersion;
    // The warning may come after the app has had the focus for a moment.
    if (lowest.matches("\\d+") && target < Integer.parseInt(lowest)) {
      Device.await(WARNING_CHANCE_MS, this::dismissOldTargetWarning);
    }
  }

  /** Android warns of an old target when its app starts, in a dialog that takes the focus. */
  boolean dismissOldTargetWarning() {
    UiObject2 ok = ui.findObject(By.pkg("android").res("android:id/button1"));
    try {
      if (ok != null) ok.click();
    } catch (StaleObjectException closing) {
      // An earlier click has dismissed it.
    }
    return ok != null;
  }

  /** The label is a view's text, or its resource id without the package. */
  void tap(String label) throws Exception {
    BySelector byId = By.res(Pattern.compile(".*:id/" + Pattern.quote(label)));
    boolean isTapped = Device.await(VIEW_CHANCE_MS, () -> {
      UiObject2 view = ui.hasObject(byId) ? ui.findObject(byId) : ui.findObject(By.text(label));
      if (view != null) view.click();
      return view != null;
    });
    if (!isTapped) throw new ActionFailed("the screen has no view " + label);
  }

  ActivityScenario<DriverActivity> openDriverActivity() {
    return ActivityScenario.launch(DriverActivity.class);
  }

  void inDriverActivity(Undo.Step steps) throws Exception {
    try (Undo undo = new Undo()) {
      undo.add(openDriverActivity()::close);
      steps.run();
    }
  }

  /** Toasts are in no window's views. Only the app's and the system's can be the call's doing. */
  void listenForToasts(String packageName) {
    List<String> senders = Arrays.asList(packageName, "android", SYSTEM_UI);
    device.instrumentation.getUiAutomation().setOnAccessibilityEventListener(event -> {
      if (event.getEventType() != AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED) return;
      if (!senders.contains(String.valueOf(event.getPackageName()))) return;
      if (event.getParcelableData() == null) toasts.add(TextUtils.join(" ", event.getText()));
    });
  }

  boolean hasShownToast() {
    return !toasts.isEmpty();
  }

  /** Gives the picture's path. */
  String capture(String name) throws Exception {
    String path = FOLDER + "/" + name + ".png";
    long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PICTURE_DELAY_MS);
    device.shell("mkdir -p " + FOLDER);
    device.shell("rm -f " + path);
    TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
    device.shell("screencap -p " + path);
    if (
      !device
        .shell("stat -c %s " + path)
        .trim()
        .matches("[1-9]\\d*")
    ) {
      throw new RigFailure("screencap took no picture");
    }
    // A dark screen hides any text.
    if (!device.context.getSystemService(PowerManager.class).isInteractive()) {
      throw new RigFailure("the screen went off before its picture was taken");
    }
    return path;
  }

  String viewText() throws Exception {
    List<String> lines = attributes("text");
    lines.addAll(toasts);
    return String.join("\n", lines);
  }

  /** Empty if no prompt comes. */
  Set<String> awaitPromptIds() throws Exception {
    if (
      !Device.await(PROMPT_CHANCE_MS, () ->
        promptIds()
          .stream()
          .anyMatch(id -> id.matches("permission_.*button"))
      )
    ) {
      return new TreeSet<>();
    }
    return promptIds();
  }

  private Set<String> promptIds() throws Exception {
    Set<String> ids = new TreeSet<>();
    for (String id : attributes("resource-id")) {
      Matcher ofPrompt = PROMPT_ID.matcher(id);
      if (ofPrompt.matches()) ids.add(ofPrompt.group(1));
    }
    return ids;
  }

  /** One attribute of every visible view that has it, in all windows. */
  private List<String> attributes(String name) throws Exception {
    ByteArrayOutputStream dump = new ByteArrayOutputStream();
    ui.dumpWindowHierarchy(dump);
    XmlPullParser xml = Xml.newPullParser();
    xml.setInput(new ByteArrayInputStream(dump.toByteArray()), "UTF-8");
    List<String> values = new ArrayList<>();
    while (xml.next() != XmlPullParser.END_DOCUMENT) {
      String value =
        xml.getEventType() == XmlPullParser.START_TAG ? xml.getAttributeValue(null, name) : null;
      if (value != null && !value.isEmpty()) values.add(value);
    }
    return values;
  }
}

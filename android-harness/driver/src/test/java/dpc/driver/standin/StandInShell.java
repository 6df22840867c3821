package dpc.driver.standin;

import android.Manifest;
import android.app.Activity;
import android.app.KeyguardManager;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import androidx.test.platform.app.InstrumentationRegistry;
import dpc.probe.LaunchActivity;
import java.io.File;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.robolectric.Robolectric;
import org.robolectric.Shadows;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowPackageManager;

/** Carries out the commands that the driver sends, and fails on any that it does not know. */
@SuppressWarnings("deprecation")
final class StandInShell {

  private static final int PARTS =
    PackageManager.GET_PERMISSIONS | PackageManager.GET_RECEIVERS | PackageManager.GET_META_DATA;

  final Map<String, String> answers = new HashMap<>();
  private final StandInDevice device;
  private final Services services;
  private final Map<String, String> settings = new HashMap<>();
  private ActivityController<LaunchActivity> front;
  private String frontPackage;

  StandInShell(StandInDevice device) {
    this.device = device;
    services = new Services(device);
  }

  /** Null if no probe app is in front. */
  Activity front() {
    return front == null ? null : front.get();
  }

  InstalledApp frontApp() {
    return device.apps.get(frontPackage);
  }

  String run(String command) {
    StatusLog.write("command", command);
    if (answers.containsKey(command)) return answers.get(command);
    String[] words = command.split(" ");
    String last = words[words.length - 1];
    if (command.startsWith("pm uninstall ")) uninstall(last);
    else if (command.startsWith("pm grant ")) grant(words[words.length - 2], last);
    else if (command.startsWith("pm revoke ")) revoke(words[words.length - 2], last);
    else if (command.matches("pm (list users|create-user .*|remove-user .*)")) return users(words);
    else if (command.startsWith("pm list packages -U ")) return "package:" + last + " uid:10123\n";
    else if (command.startsWith("am start-user ")) return "Success: user started\n";
    else if (command.startsWith("am start ")) launch(last.split("/")[0]);
    else if (last.equals("KEYCODE_HOME")) goHome();
    else if (command.matches("(settings|device_config) .*")) return setting(words);
    else if (command.startsWith("am kill ")) endProcess(last);
    else if (command.startsWith("cmd jobscheduler run ")) return resetUnusedApps();
    else if (command.startsWith("cmd jobscheduler get-job-state ")) return "waiting\n";
    else if (command.startsWith("dumpsys ")) return services.dump(words);
    else if (command.startsWith("appops ")) return services.appOps(words);
    else if (command.equals("getprop ro.build.version.min_supported_target_sdk")) return "28\n";
    else if (command.equals("wm dismiss-keyguard")) dismissKeyguard();
    else if (command.startsWith("stat ")) return "1024\n";
    else if (!command.matches("(input|mkdir|rm|screencap|pidof|am broadcast) .*")) {
      throw new UnsupportedOperationException(command);
    }
    return "";
  }

  String install(String command, File apk) throws Exception {
    StatusLog.write("command", command);
    if (answers.containsKey("pm install")) return verify(answers.get("pm install"));
    if (!command.endsWith(" -S " + apk.length())) return "Error: the size is wrong\n";
    PackageInfo info = device.getPackageManager().getPackageArchiveInfo(apk.getPath(), PARTS);
    if (
      info.applicationInfo.targetSdkVersion < 23
    ) return "Failure [INSTALL_FAILED_DEPRECATED_SDK_VERSION]\n";
    addImplicitPermissions(info);
    if (info.requestedPermissions != null) info.requestedPermissionsFlags =
      new int[info.requestedPermissions.length];
    if (device.apps.containsKey(info.packageName)) keepGrants(info);
    else services.admit(info.packageName);
    packages().installPackage(info);
    device.apps.put(info.packageName, new InstalledApp(device, info));
    return "Success\n";
  }

  void installShellPackage(String... permissions) {
    PackageInfo shell = new PackageInfo();
    shell.packageName = "com.android.shell";
    shell.requestedPermissions = Arrays.stream(permissions)
      .map(name -> "android.permission." + name)
      .toArray(String[]::new);
    shell.requestedPermissionsFlags = new int[permissions.length];
    Arrays.fill(shell.requestedPermissionsFlags, PackageInfo.REQUESTED_PERMISSION_GRANTED);
    packages().installPackage(shell);
  }

  /** As Android 13 does. {@code pm grant} of the storage permission leaves them denied. */
  private static void addImplicitPermissions(PackageInfo info) {
    if (info.requestedPermissions == null || info.applicationInfo.targetSdkVersion >= 33) return;
    Set<String> names = new LinkedHashSet<>(Arrays.asList(info.requestedPermissions));
    if (names.contains(Manifest.permission.READ_EXTERNAL_STORAGE)) {
      names.add(Manifest.permission.READ_MEDIA_IMAGES);
    }
    info.requestedPermissions = names.toArray(new String[0]);
  }

  /** An empty answer is a verifier's dialog, which nobody sees. */
  private static String verify(String answer) throws InterruptedException {
    if (answer.isEmpty()) new CountDownLatch(1).await();
    return answer;
  }

  /** An update keeps the grants that it still asks for, and gains none. */
  private void keepGrants(PackageInfo update) {
    if (update.requestedPermissions == null) return;
    for (int index = 0; index < update.requestedPermissions.length; index++) {
      int held = device.apps
        .get(update.packageName)
        .checkSelfPermission(update.requestedPermissions[index]);
      if (held != PackageManager.PERMISSION_GRANTED) continue;
      update.requestedPermissionsFlags[index] = PackageInfo.REQUESTED_PERMISSION_GRANTED;
    }
  }

  /** A lock screen with a PIN asks for it, and stays. */
  private void dismissKeyguard() {
    KeyguardManager keyguard = device.getSystemService(KeyguardManager.class);
    if (!keyguard.isKeyguardSecure()) Shadows.shadowOf(keyguard).setKeyguardLocked(false);
  }

  private void uninstall(String packageName) {
    packages().removePackage(packageName);
    device.apps.remove(packageName);
    services.cancelAlarms();
  }

  void endProcess(String packageName) {
    if (device.apps.containsKey(packageName)) device.apps.get(packageName).process = null;
  }

  private void revoke(String packageName, String permission) {
    PackageInfo info = packages().getInternalMutablePackageInfo(packageName);
    info.requestedPermissionsFlags[Arrays.asList(info.requestedPermissions).indexOf(permission)] =
      0;
    endProcess(packageName);
  }

  private String users(String[] words) {
    if (words[1].equals("list")) return "Users:\n\tUserInfo{0:Owner:c13} running\n";
    return words[1].equals("create-user")
      ? "Success: created user id 10\n"
      : "Success: removed user\n";
  }

  private String resetUnusedApps() {
    if (!device.isWeak && settings.containsKey("auto_revoke_unused_threshold_millis2")) {
      for (String name : device.apps.keySet()) {
        if (!device.apps.get(name).isOnLauncher) continue;
        int[] grants = packages().getInternalMutablePackageInfo(name).requestedPermissionsFlags;
        if (grants != null) Arrays.fill(grants, 0);
        if (settings.containsKey("app_hibernation_enabled")) services.cancelAlarms();
      }
    }
    return "Running job [FORCED]\n";
  }

  private void grant(String packageName, String permission) {
    if (packageName.equals(device.getPackageName())) return;
    PackageInfo info = packages().getInternalMutablePackageInfo(packageName);
    int index = Arrays.asList(info.requestedPermissions).indexOf(permission);
    info.requestedPermissionsFlags[index] = PackageInfo.REQUESTED_PERMISSION_GRANTED;
  }

  private void launch(String packageName) {
    frontPackage = packageName;
    onMain(
      () -> front = Robolectric.buildActivity(LaunchActivity.class).setup().windowFocusChanged(true)
    );
  }

  private void goHome() {
    if (front != null) onMain(() -> front.pause().stop().destroy());
    front = null;
  }

  private String setting(String[] words) {
    if (words[1].equals("put")) settings.put(words[3], words[4]);
    if (words[1].equals("delete")) settings.remove(words[3]);
    return words[1].equals("get") ? settings.get(words[3]) + "\n" : "";
  }

  private ShadowPackageManager packages() {
    return Shadows.shadowOf(device.getPackageManager());
  }

  private static void onMain(Runnable work) {
    InstrumentationRegistry.getInstrumentation().runOnMainSync(work);
  }
}

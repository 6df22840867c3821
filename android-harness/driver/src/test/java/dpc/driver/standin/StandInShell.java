package dpc.driver.standin;

import android.app.Activity;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import androidx.test.platform.app.InstrumentationRegistry;
import dpc.probe.LaunchActivity;
import dpc.probe.app.CommandReceiver;
import java.io.File;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.robolectric.Robolectric;
import org.robolectric.Shadows;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowPackageManager;
import org.robolectric.util.ReflectionHelpers;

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
    else if (command.startsWith("am start ")) launch(last.split("/")[0]);
    else if (last.equals("KEYCODE_HOME")) goHome();
    else if (command.matches("(settings|device_config) .*")) return setting(words);
    else if (command.startsWith("am kill ")) endProcess();
    else if (command.startsWith("cmd jobscheduler run ")) return resetUnusedApps();
    else if (command.startsWith("cmd jobscheduler get-job-state ")) return "waiting\n";
    else if (command.startsWith("dumpsys ")) return services.dump(words);
    else if (command.startsWith("appops ")) return services.appOps(words);
    else if (command.startsWith("stat ")) return "1024\n";
    else if (!command.matches("(input|wm|mkdir|rm|screencap|pidof|am broadcast) .*")) {
      throw new UnsupportedOperationException(command);
    }
    return "";
  }

  String install(String command, File apk) throws Exception {
    StatusLog.write("command", command);
    if (!command.endsWith(" -S " + apk.length())) return "Error: the size is wrong\n";
    PackageInfo info = device.getPackageManager().getPackageArchiveInfo(apk.getPath(), PARTS);
    if (
      info.applicationInfo.targetSdkVersion < 23
    ) return "Failure [INSTALL_FAILED_DEPRECATED_SDK_VERSION]\n";
    if (info.requestedPermissions != null) info.requestedPermissionsFlags =
      new int[info.requestedPermissions.length];
    if (!device.apps.containsKey(info.packageName)) services.admit(info.packageName);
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

  private void uninstall(String packageName) {
    packages().removePackage(packageName);
    device.apps.remove(packageName);
    services.cancelAlarms();
    endProcess();
  }

  private static void endProcess() {
    ReflectionHelpers.setStaticField(CommandReceiver.class, "commands", null);
  }

  private String resetUnusedApps() {
    if (!device.isWeak && settings.containsKey("auto_revoke_unused_threshold_millis2")) {
      for (String name : device.apps.keySet()) {
        int[] grants = packages().getInternalMutablePackageInfo(name).requestedPermissionsFlags;
        if (grants != null) Arrays.fill(grants, 0);
      }
      if (settings.containsKey("app_hibernation_enabled")) services.cancelAlarms();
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

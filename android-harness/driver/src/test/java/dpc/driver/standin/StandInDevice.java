package dpc.driver.standin;

import android.app.ActivityManager;
import android.app.ActivityManager.RunningAppProcessInfo;
import android.app.Application;
import android.content.BroadcastReceiver;
import android.content.BroadcastReceiver.PendingResult;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PermissionInfo;
import android.os.Bundle;
import android.os.Handler;
import android.os.Process;
import android.os.UserHandle;
import androidx.test.platform.app.InstrumentationRegistry;
import dpc.probe.app.CommandReceiver;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.Shadows;
import org.robolectric.TestLifecycleApplication;
import org.robolectric.shadows.ShadowBroadcastPendingResult;
import org.robolectric.shadows.ShadowPackageManager;
import org.robolectric.shadows.ShadowProcess;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/**
 * The driver's application under Robolectric, which has one process and no system server. The
 * driver, the probe app and the generated tests are the real ones. What surrounds them is made up,
 * so a result here says that they work together, and nothing about Android.
 */
public final class StandInDevice extends Application implements TestLifecycleApplication {

  static final Path PROJECT = Paths.get(System.getProperty("dpc.project"));

  final Map<String, InstalledApp> apps = new HashMap<>();
  final StandInShell shell = new StandInShell(this);

  /** Whether it breaks its promises, which it does for the specs whose names begin with "weak". */
  boolean isWeak;
  private Hardware hardware;

  public static StandInDevice get() {
    return (StandInDevice) RuntimeEnvironment.getApplication();
  }

  /** From now on the shell prints this for that command. */
  public void answer(String command, String output) {
    shell.answers.put(command, output);
  }

  @Override
  public void beforeTest(Method test) {
    isWeak = test.getDeclaringClass().getSimpleName().startsWith("Weak");
    hardware = new Hardware(this);
    Rows.install(this);
  }

  @Override
  public void prepareTest(Object test) {}

  @Override
  public void afterTest(Method test) {}

  @Override
  public void onCreate() {
    super.onCreate();
    String testApk = PROJECT.resolve("driver/build/bundle/driver-test.apk").toString();
    ReflectionHelpers.callInstanceMethod(
      getAssets(),
      "addAssetPath",
      ClassParameter.from(String.class, testApk)
    );

    Bundle arguments = new Bundle();
    arguments.putString("dpcNonce", "robolectric");
    arguments.putString("dpcFixtures", "english,fast-accelerometer,wifi-network");
    arguments.putString("dpcDisposable", "true");
    InstrumentationRegistry.registerInstance(
      InstrumentationRegistry.getInstrumentation(),
      arguments
    );

    RunningAppProcessInfo process = new RunningAppProcessInfo();
    process.pid = Process.myPid();
    process.importance = RunningAppProcessInfo.IMPORTANCE_SERVICE;
    Shadows.shadowOf(getSystemService(ActivityManager.class)).setProcesses(Arrays.asList(process));

    PackageInfo systemUi = new PackageInfo();
    systemUi.packageName = "com.android.systemui";
    Shadows.shadowOf(getPackageManager()).installPackage(systemUi);
    installController();
    define("INTERNET", PermissionInfo.PROTECTION_NORMAL);
    define("READ_CALENDAR", PermissionInfo.PROTECTION_DANGEROUS);
    define("POST_NOTIFICATIONS", PermissionInfo.PROTECTION_DANGEROUS);
    define("READ_PRIVILEGED_PHONE_STATE", PermissionInfo.PROTECTION_SIGNATURE);
    define("READ_CONTACTS", PermissionInfo.PROTECTION_DANGEROUS);
    define("READ_EXTERNAL_STORAGE", PermissionInfo.PROTECTION_DANGEROUS);
    define("READ_MEDIA_IMAGES", PermissionInfo.PROTECTION_DANGEROUS);
    define("LOCAL_MAC_ADDRESS", PermissionInfo.PROTECTION_SIGNATURE);
    define(
      "MANAGE_EXTERNAL_STORAGE",
      PermissionInfo.PROTECTION_SIGNATURE | PermissionInfo.PROTECTION_FLAG_APPOP
    );
    shell.installShellPackage(
      "READ_PRIVILEGED_PHONE_STATE",
      "LOCAL_MAC_ADDRESS",
      "ACCESS_WIFI_STATE",
      "ACCESS_FINE_LOCATION"
    );
  }

  @Override
  public void sendOrderedBroadcastAsUser(
    Intent intent,
    UserHandle user,
    String permission,
    BroadcastReceiver last,
    Handler handler,
    int code,
    String data,
    Bundle extras
  ) {
    hardware.catchUp();
    InstalledApp app = apps.get(intent.getComponent().getPackageName());
    PendingResult result = ReflectionHelpers.callStaticMethod(
      ShadowBroadcastPendingResult.class,
      "create",
      ClassParameter.from(int.class, code),
      ClassParameter.from(String.class, data),
      ClassParameter.from(Bundle.class, extras),
      ClassParameter.from(boolean.class, true)
    );
    InstrumentationRegistry.getInstrumentation().runOnMainSync(() -> {
      if (app != null && app.hasReceiver(intent.getComponent().getClassName())) {
        // All the apps share one JVM, and so the receiver's static.
        ReflectionHelpers.setStaticField(CommandReceiver.class, "commands", app.process);
        deliver(new CommandReceiver(), app, intent, result);
        app.process = ReflectionHelpers.getStaticField(CommandReceiver.class, "commands");
      }
      deliver(last, this, intent, result);
    });
    InstrumentationRegistry.getInstrumentation().runOnMainSync(() -> {
      if (ShadowProcess.wasKilled(Process.myPid())) shell.endProcess(app.getPackageName());
      ShadowProcess.clearKilledProcesses();
    });
  }

  @Override
  public Context createPackageContext(String packageName, int flags) {
    return apps.get(packageName);
  }

  private static void deliver(
    BroadcastReceiver receiver,
    Context context,
    Intent intent,
    PendingResult result
  ) {
    ReflectionHelpers.setField(BroadcastReceiver.class, receiver, "mPendingResult", result);
    receiver.onReceive(context, intent);
  }

  private void installController() {
    ComponentName prompt = new ComponentName("standin.controller", "standin.Prompt");
    IntentFilter filter = new IntentFilter("android.content.pm.action.REQUEST_PERMISSIONS");
    ShadowPackageManager packages = Shadows.shadowOf(getPackageManager());
    packages.addActivityIfNotPresent(prompt);
    packages.addIntentFilterForActivity(prompt, filter);
    packages.getInternalMutablePackageInfo(prompt.getPackageName()).applicationInfo.flags |=
      ApplicationInfo.FLAG_SYSTEM;
  }

  @SuppressWarnings("deprecation")
  private void define(String permission, int level) {
    PermissionInfo info = new PermissionInfo();
    info.name = "android.permission." + permission;
    info.protectionLevel = level;
    Shadows.shadowOf(getPackageManager()).addPermissionInfo(info);
  }
}

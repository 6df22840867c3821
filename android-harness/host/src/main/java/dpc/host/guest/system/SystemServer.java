package dpc.host.guest.system;

import android.app.ActivityManager;
import android.app.ActivityThread;
import android.app.usage.UsageStatsManagerInternal;
import android.content.Context;
import android.content.pm.PackageManager;
import android.os.Looper;
import android.os.ServiceManager;
import android.os.UserHandle;
import com.android.server.LocalServices;
import com.android.server.SystemService;
import com.android.server.SystemServiceManager;
import com.android.server.TelephonyRegistry;
import com.android.server.am.ActivityManagerService;
import com.android.server.display.color.ColorDisplayService.ColorDisplayServiceInternal;
import com.android.server.pm.Installer;
import com.android.server.pm.PackageManagerService;
import com.android.server.usb.UsbService;
import com.android.server.wm.ActivityTaskManagerService;
import com.android.server.wm.WindowManagerService;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.app.AppProcess;
import dpc.host.guest.release.BootRelease;
import dpc.host.guest.services.Services;
import dpc.host.guest.services.Turn;
import dpc.host.guest.standin.Surroundings;
import dpc.host.image.SystemApps;
import dpc.host.kernel.Idle;
import dpc.host.kernel.RigError;
import java.util.List;

/** Starts the real services, in the order of Android's own SystemServer. */
public final class SystemServer {

  private static Context context;
  private static ActivityManagerService activities;
  private static ActivityTaskManagerService tasks;
  private static WindowManagerService windows;
  private static Object notifications;
  private static Object clipboard;
  private static BootRelease release;
  private static Services more;
  private static volatile boolean ready;

  private SystemServer() {}

  /** Returns when the home screen is up and the user is unlocked. */
  public static void boot() {
    Self.PROCESS.newThread("main", SystemServer::runMainThread).start();
    Idle.await("the system server to start", () -> ready, Idle.BOOT_LIMIT_SECONDS);
    Idle.await("the home screen", () -> SystemApps.CORE.equals(Activities.packageOnTop()));
    // No window will be drawn, and there is no boot animation to end by itself.
    windows.performBootTimeout();
    activities.bootAnimationComplete();
    Idle.await("the user to be unlocked", () ->
      activities.isUserRunning(UserHandle.USER_SYSTEM, ActivityManager.FLAG_AND_UNLOCKED)
    );
    Sanity.checkCompatChanges(release.compatChanges());
  }

  public static Context context() {
    return context;
  }

  public static Context contextOf(UserHandle user) {
    try {
      return context.createPackageContextAsUser("android", 0, user);
    } catch (PackageManager.NameNotFoundException impossible) {
      throw new RigError(user + " has no system package");
    }
  }

  public static ActivityManagerService activities() {
    return activities;
  }

  public static Object notifications() {
    return notifications;
  }

  public static Object clipboard() {
    return clipboard;
  }

  static ActivityTaskManagerService tasks() {
    return tasks;
  }

  private static void runMainThread() {
    AppProcess.prepareMainThread();
    Surroundings.install();
    ActivityThread thread = ActivityThread.systemMain();
    context = thread.getSystemContext();
    Reflect.call(thread, "getSystemUiContext");
    Surroundings.connectDisplay();
    SystemServiceManager services = Reflect.make(SystemServiceManager.class, context);
    LocalServices.addService(SystemServiceManager.class, services);
    OwnServices own = new OwnServices(context);
    more = new Services(context, own);
    release = new BootRelease(context, services, more, own);
    PackageManagerService packages = startBootstrapServices(services);
    more.start(Turn.BEFORE_WINDOWS);
    startWindowManager();
    TelephonyRegistry telephony = startOtherServices();
    more.start(Turn.LAST);
    own.start();
    announceReady(packages, () -> {
      telephony.systemRunning();
      // From here on Android tells them of the user and of the boot's end, as it does the others.
      List<SystemService> told = Reflect.get(services, "mServices");
      told.addAll(more.parts());
      told.addAll(own.parts());
    });
    ready = true;
    Looper.loop();
  }

  private static PackageManagerService startBootstrapServices(SystemServiceManager services) {
    release.startFirstServices();
    Installer installer = (Installer) release.start("pm.Installer");
    release.start("os.DeviceIdentifiersPolicyService");
    release.start("uri.UriGrantsManagerService$Lifecycle");
    tasks = services.startService(ActivityTaskManagerService.Lifecycle.class).getService();
    activities = ActivityManagerService.Lifecycle.startService(services, tasks);
    activities.setSystemServiceManager(services);
    activities.setInstaller(installer);
    activities.initPowerManagement();
    release.enterPhase(SystemService.PHASE_WAIT_FOR_DEFAULT_DISPLAY);
    PackageManagerService packages = release.startPackageManager(installer);
    release.start("pm.UserManagerService$LifeCycle");
    activities.setSystemProcess();
    release.start("usage.UsageStatsService");
    activities.setUsageStatsManager(LocalServices.getService(UsageStatsManagerInternal.class));
    return packages;
  }

  private static void startWindowManager() {
    LocalServices.addService(
      ColorDisplayServiceInternal.class,
      Reflect.blank(ColorDisplayServiceInternal.class)
    );
    windows = release.startWindowManager(activities, tasks);
    ServiceManager.addService(Context.WINDOW_SERVICE, windows);
    activities.setWindowManager(windows);
    windows.onInitReady();
    windows.displayReady();
  }

  private static TelephonyRegistry startOtherServices() {
    TelephonyRegistry telephony = release.makeTelephonyRegistry();
    ServiceManager.addService("telephony.registry", telephony);
    release.startAlarmManager();
    release.start("DeviceIdleController");
    more.start(Turn.BEFORE_NOTIFICATIONS);
    notifications = release.start("notification.NotificationManagerService");
    release.startLocationManager();
    clipboard = release.start("clipboard.ClipboardService");
    // Its later boot phases would only start to watch the bus.
    ServiceManager.addService(Context.USB_SERVICE, new UsbService(context));
    release.startJobScheduler();
    return telephony;
  }

  private static void announceReady(PackageManagerService packages, Runnable last) {
    release.enterPhase(SystemService.PHASE_LOCK_SETTINGS_READY);
    release.enterPhase(SystemService.PHASE_SYSTEM_SERVICES_READY);
    release.start("policy.PermissionPolicyService");
    release.beforePackageManagerReady();
    packages.systemReady();
    // There are no mainline modules to describe.
    Reflect.set(Reflect.get(packages, "mModuleInfoProvider"), "mMetadataLoaded", true);
    release.enterPhase(SystemService.PHASE_DEVICE_SPECIFIC_SERVICES_READY);
    windows.systemReady();
    release.readyActivityManager(activities, () -> {
      release.enterPhase(SystemService.PHASE_ACTIVITY_MANAGER_READY);
      release.setAppOpsPolicy(activities);
      release.enterPhase(SystemService.PHASE_THIRD_PARTY_APPS_CAN_START);
      last.run();
    });
  }
}

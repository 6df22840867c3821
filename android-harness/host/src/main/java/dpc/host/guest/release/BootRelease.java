package dpc.host.guest.release;

import static dpc.host.guest.release.Release.API;
import static dpc.host.guest.release.Release.args;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.PackageManager;
import android.content.pm.PackageManagerInternal;
import android.os.Binder;
import android.os.ServiceManager;
import android.os.Trace;
import android.util.Pair;
import android.util.TimingsTraceLog;
import com.android.server.LocalServices;
import com.android.server.SystemConfig;
import com.android.server.SystemServerInitThreadPool;
import com.android.server.SystemService;
import com.android.server.SystemServiceManager;
import com.android.server.TelephonyRegistry;
import com.android.server.am.ActivityManagerService;
import com.android.server.input.InputManagerService;
import com.android.server.pm.Installer;
import com.android.server.pm.PackageManagerService;
import com.android.server.policy.WindowManagerPolicy;
import com.android.server.wm.ActivityTaskManagerService;
import com.android.server.wm.WindowManagerService;
import dpc.host.guest.Reflect;
import dpc.host.guest.services.Services;
import dpc.host.guest.standin.StandIns;
import dpc.host.guest.system.OwnServices;

/** The steps of the system server's start that differ by release. */
public final class BootRelease {

  private static final String SERVER = "com.android.server.";

  private final Context context;
  private final SystemServiceManager services;
  private final Services more;
  private final OwnServices own;
  private Binder compat;
  private Binder locationBefore30;

  public BootRelease(
    Context context,
    SystemServiceManager services,
    Services more,
    OwnServices own
  ) {
    this.context = context;
    this.more = more;
    this.own = own;
    this.services = services;
  }

  /** Starts a service by its name under {@code com.android.server}. */
  public SystemService start(String name, Object... moreArgs) {
    Object[] all = new Object[moreArgs.length + 1];
    all[0] = context;
    System.arraycopy(moreArgs, 0, all, 1, moreArgs.length);
    SystemService service = Reflect.make(own.inPlaceOf(Reflect.typeOf(SERVER + name)), all);
    services.startService(service);
    return service;
  }

  public void enterPhase(int phase) {
    Reflect.call(services, "startBootPhase", API >= 30 ? args(timings(), phase) : args(phase));
    more.enterPhase(phase);
    own.enterPhase(phase);
  }

  public void startFirstServices() {
    Reflect.call(SystemServerInitThreadPool.class, API >= 30 ? "start" : "get");
    if (API >= 30) {
      compat = Reflect.make(SERVER + "compat.PlatformCompat", context);
      ServiceManager.addService(Context.PLATFORM_COMPAT_SERVICE, compat);
      long[] none = {};
      Reflect.call(
        "android.app.AppCompatCallbacks",
        "install",
        API >= 35 ? args(none, none) : args(none)
      );
    }
    if (API >= 35) start("permission.access.AccessCheckingService");
    if (API >= 36) {
      String memory = "com.android.internal.os.ApplicationSharedMemory";
      Reflect.call(memory, "setInstance", Reflect.<Object>call(memory, "create"));
    }
  }

  /** The compatibility changes that the system has read, or null if it has no such framework. */
  public Object[] compatChanges() {
    return compat == null
      ? null
      : Reflect.call(Reflect.get(compat, "mCompatConfig"), "dumpChanges");
  }

  public PackageManagerService startPackageManager(Installer installer) {
    Object[] args = args(context, installer, false, false);
    if (API >= 31) {
      Object domains = start(
        "pm.verify.domain.DomainVerificationService",
        SystemConfig.getInstance(),
        compat
      );
      args =
        API >= 34
          ? args(context, installer, domains, false)
          : args(context, installer, domains, false, false);
    }
    Object made = Reflect.call(PackageManagerService.class, "main", args);
    return (PackageManagerService) (made instanceof Pair<?, ?> pair ? pair.first : made);
  }

  public WindowManagerService startWindowManager(
    ActivityManagerService activities,
    ActivityTaskManagerService tasks
  ) {
    Reflect.call(
      API >= 31 ? activities.getContentProviderHelper() : activities,
      "installSystemProviders"
    );
    Reflect.call(
      (API >= 31 ? "com.android.internal.policy." : SERVER) + "AttributeCache",
      "init",
      context
    );
    InputManagerService input = new InputManagerService(context);
    WindowManagerPolicy policy = StandIns.of(WindowManagerPolicy.class);
    Object[] args =
      API >= 34
        ? args(context, input, false, policy, tasks)
        : args(context, input, false, false, policy, tasks);
    return Reflect.call(WindowManagerService.class, "main", args);
  }

  public TelephonyRegistry makeTelephonyRegistry() {
    if (API < 30) return Reflect.make(TelephonyRegistry.class, context);
    return new TelephonyRegistry(context, new TelephonyRegistry.ConfigurationProvider());
  }

  public void startAlarmManager() {
    ServerRelease.alarmManager = start(
      API >= 31 ? "alarm.AlarmManagerService" : "AlarmManagerService"
    );
  }

  public void startJobScheduler() {
    if (API >= 30) ServerRelease.jobScheduler = start("job.JobSchedulerService");
  }

  public void startLocationManager() {
    if (API >= 30) {
      start("location.LocationManagerService$Lifecycle");
    } else {
      locationBefore30 = Reflect.make(SERVER + "LocationManagerService", context);
      ServiceManager.addService(Context.LOCATION_SERVICE, locationBefore30);
    }
  }

  /** Does the part of the integrity service, which is not booted. */
  public void beforePackageManagerReady() {
    if (API >= 30) {
      String action = Intent.ACTION_PACKAGE_NEEDS_INTEGRITY_VERIFICATION;
      IntentFilter filter = IntentFilter.create(action, "application/vnd.android.package-archive");
      context.registerReceiver(new NoIntegrityRules(), filter);
    }
  }

  public void readyActivityManager(ActivityManagerService activities, Runnable lastPhases) {
    Runnable last = () -> {
      lastPhases.run();
      if (API < 30) Reflect.call(locationBefore30, "systemRunning");
    };
    Reflect.call(activities, "systemReady", last, timings());
  }

  public void setAppOpsPolicy(ActivityManagerService activities) {
    if (API < 31) return;
    Object policy = Reflect.make(SERVER + "policy.AppOpsPolicy", context);
    Reflect.call(Reflect.get(activities, "mAppOpsService"), "setAppOpsPolicy", policy);
  }

  private static Object timings() {
    if (API >= 30) return Reflect.make(SERVER + "utils.TimingsTraceAndSlog");
    return new TimingsTraceLog("SystemServerTiming", Trace.TRACE_TAG_SYSTEM_SERVER);
  }

  private static final class NoIntegrityRules extends BroadcastReceiver {

    @Override
    public void onReceive(Context context, Intent intent) {
      int id = intent.getIntExtra(PackageManager.EXTRA_VERIFICATION_ID, 0);
      LocalServices.getService(PackageManagerInternal.class).setIntegrityVerificationResult(
        id,
        PackageManagerInternal.INTEGRITY_VERIFICATION_ALLOW
      );
    }
  }
}

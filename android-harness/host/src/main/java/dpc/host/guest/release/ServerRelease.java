package dpc.host.guest.release;

import static dpc.host.guest.release.Release.API;
import static dpc.host.guest.release.Release.args;

import android.app.ActivityManagerInternal;
import android.app.AppGlobals;
import android.content.ComponentName;
import android.content.pm.ApplicationInfo;
import android.os.Bundle;
import android.os.CreateAppDataResult;
import android.os.SystemProperties;
import com.android.server.wm.ActivityTaskManagerService;
import dpc.host.guest.Reflect;
import dpc.host.guest.standin.StandIns;
import java.util.ArrayList;
import java.util.List;

/** What differs by release in the running system server. */
public final class ServerRelease {

  static Object alarmManager;
  static Object jobScheduler;

  private ServerRelease() {}

  /** API 29 casts the connectivity binder to the service's class, and its job scheduler needs it. */
  public static boolean toleratesStandIn(String service) {
    return !service.equals(API >= 30 ? "jobscheduler" : "connectivity");
  }

  public static void scriptSurroundings() {
    if (API < 30) {
      Class<?> light = Reflect.typeOf("com.android.server.lights.Light");
      StandIns.script("LightsManager#getLight", args -> StandIns.of(light));
      // An update is not finished until the rollback service says so.
      StandIns.script("IRollbackManager#snapshotAndRestoreUserData", args -> {
        AppGlobals.getPackageManager().finishPackageInstall((int) args[args.length - 1], false);
        return null;
      });
    }
    if (API >= 31) {
      StandIns.script("IInstalld#createAppData", args -> new CreateAppDataResult());
      StandIns.script("IInstalld#createAppDataBatched", args -> appDataFor((Object[]) args[0]));
    }
    if (API >= 34) {
      // Broadcasts otherwise wait for others to batch with: half a second, or minutes if cached.
      for (String kind : List.of("normal", "cached")) {
        SystemProperties.set(
          "persist.sys.activity_manager_native_boot.bcast_delay_" + kind + "_millis",
          "0"
        );
      }
    }
    if (API >= 36) {
      StandIns.script("IDeviceStateManager#getDeviceStateInfo", args -> onePosture());
      StandIns.script("IDeviceStateManager#registerCallback", args -> onePosture());
    }
  }

  /** The user does not start until the permission controller says that it has granted defaults. */
  public static Object reportDefaultsGranted(Object callback) {
    return API >= 30
      ? Reflect.call(callback, "complete", true)
      : Reflect.call(callback, "sendResult", new Bundle());
  }

  public static void vsync(Object receiver) {
    long now = System.nanoTime();
    Object frame =
      API < 31 ? null : Reflect.make("android.view.DisplayEventReceiver$VsyncEventData");
    if (API >= 34) Reflect.set(frame, "frameTimelinesLength", 1);
    Reflect.call(receiver, "onVsync", API >= 31 ? args(now, 0L, 0, frame) : args(now, 0L, 0));
  }

  public static void startProcess(
    ActivityManagerInternal manager,
    ApplicationInfo app,
    ComponentName reason
  ) {
    String kind = "added application";
    Object[] args =
      API >= 30
        ? args(app.processName, app, false, false, kind, reason)
        : args(app.processName, app, false, kind, reason);
    Reflect.call(manager, "startProcess", args);
  }

  /** An ActivityRecord, or null. The caller holds the window manager's lock. */
  public static Object topResumedActivity(ActivityTaskManagerService tasks) {
    Object root = Reflect.get(tasks, API >= 30 ? "mRootWindowContainer" : "mRootActivityContainer");
    return Reflect.call(root, "getTopResumedActivity");
  }

  /** The alarm service's own records of what is scheduled. */
  public static List<Object> scheduledAlarms() {
    synchronized (Reflect.<Object>get(alarmManager, "mLock")) {
      if (API >= 31) return new ArrayList<>(
        Reflect.<List<?>>call(Reflect.get(alarmManager, "mAlarmStore"), "asList")
      );
      List<Object> alarms = new ArrayList<>();
      for (Object batch : Reflect.<List<?>>get(alarmManager, "mAlarmBatches")) {
        alarms.addAll(Reflect.<List<?>>get(batch, "alarms"));
      }
      return alarms;
    }
  }

  /** The job scheduler's own records. */
  public static List<Object> scheduledJobs() {
    if (jobScheduler == null) return List.of();
    synchronized (Reflect.<Object>get(jobScheduler, "mLock")) {
      return Reflect.call(Reflect.get(Reflect.get(jobScheduler, "mJobs"), "mJobSet"), "getAllJobs");
    }
  }

  /** The clipboard service's own ClipData, or null. Newer ones keep one for each virtual device. */
  public static Object primaryClip(Object service, int user) {
    Object[] key = API >= 34 ? args(user, 0) : args(user);
    Object clipboard = Reflect.call(Reflect.get(service, "mClipboards"), "get", key);
    return clipboard == null ? null : Reflect.get(clipboard, "primaryClip");
  }

  private static Object appDataFor(Object[] requests) {
    CreateAppDataResult[] results = new CreateAppDataResult[requests.length];
    for (int index = 0; index < results.length; index++) results[index] = new CreateAppDataResult();
    return results;
  }

  /** A device that does not fold. */
  private static Object onePosture() {
    String type = "android.hardware.devicestate.DeviceState";
    Object configuration = Reflect.call(
      Reflect.make(type + "$Configuration$Builder", 0, "DEFAULT"),
      "build"
    );
    Object state = Reflect.make(type, configuration);
    return Reflect.make(type + "Info", new ArrayList<>(List.of(state)), state, state);
  }
}

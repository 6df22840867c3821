package dpc.host.guest.system;

import android.app.ActivityManager;
import android.app.ActivityManagerInternal;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ApplicationInfo;
import android.os.UserHandle;
import com.android.server.LocalServices;
import com.android.server.wm.ActivityTaskManagerInternal;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.app.AppProcess;
import dpc.host.guest.app.Lifecycle;
import dpc.host.guest.release.ServerRelease;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Idle;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.Trace;

/** Starts apps through the real activity manager, and tells where they stand. */
public final class Activities {

  /** Apart from the one that probes start, so that starting that one always shows. */
  private static final String LAUNCH_ACTIVITY = "dpc.probe.LaunchActivity";

  private Activities() {}

  public static AndroidProcess startInFront(ApplicationInfo app) {
    Intent intent = new Intent().setClassName(app.packageName, LAUNCH_ACTIVITY);
    intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_NO_ANIMATION);
    SystemServer.context().startActivityAsUser(intent, UserHandle.getUserHandleForUid(app.uid));
    return awaitProcess(app);
  }

  /** As the Home key does, which also ends the grace period of the app that was in front. */
  public static void goHome() {
    SystemServer.tasks().stopAppSwitches();
    Intent home = new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_HOME);
    home.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_NO_ANIMATION);
    SystemServer.context().startActivityAsUser(home, UserHandle.SYSTEM);
  }

  /** Undoes the Home key's hold on apps that would come to the front. */
  public static void allowAppSwitches() {
    SystemServer.tasks().resumeAppSwitches();
  }

  /** The app gets a process and no activity, so it has no grace period from having been seen. */
  public static AndroidProcess startBehind(ApplicationInfo app) {
    if (ProcessTable.ofUid(app.uid) == null) {
      ComponentName reason = new ComponentName(app.packageName, "none");
      ServerRelease.startProcess(manager(), app, reason);
    }
    return awaitProcess(app);
  }

  public static AndroidProcess awaitProcess(ApplicationInfo app) {
    Idle.await("a process of " + app.packageName, () -> ProcessTable.ofUid(app.uid) != null);
    AndroidProcess process = ProcessTable.ofUid(app.uid);
    Idle.await(
      app.packageName + " to start",
      () -> (boolean) process.call(AppProcess.class.getName(), "isBound")
    );
    return process;
  }

  /** "foreground", "background", or a description of a state that is neither. */
  public static String stateOf(ApplicationInfo app) {
    int state = manager().getUidProcessState(app.uid);
    boolean isOnTop = app.packageName.equals(packageOnTop());
    if (isOnTop && state == constant("PROCESS_STATE_TOP")) return "foreground";
    boolean isBehind =
      state > constant("PROCESS_STATE_IMPORTANT_FOREGROUND") &&
      state < constant("PROCESS_STATE_NONEXISTENT");
    return !isOnTop && isBehind
      ? "background"
      : "process state " + state + ", with " + packageOnTop() + " on top";
  }

  public static boolean isVisible(ApplicationInfo app) {
    return LocalServices.getService(ActivityTaskManagerInternal.class).isUidForeground(app.uid);
  }

  /** There are no windows, so the focus is taken to follow the top resumed activity. */
  public static boolean isFocused(int uid) {
    Self.note(Trace.Kind.SCRIPTED, "window focus");
    Object top = top();
    return top != null && Reflect.<Integer>call(top, "getUid") == uid;
  }

  /** The top resumed ActivityRecord, or null. */
  public static Object top() {
    synchronized (SystemServer.tasks().getGlobalLock()) {
      return ServerRelease.topResumedActivity(SystemServer.tasks());
    }
  }

  /** Whether the app may have an activity. One without a process may have left a task. */
  public static boolean hasActivity(String packageName) {
    AndroidProcess process = ProcessTable.ofUid(Packages.infoOf(packageName).uid);
    return process == null || (boolean) process.call(Lifecycle.class.getName(), "hasBegun");
  }

  public static String packageOnTop() {
    Object top = top();
    return top == null ? null : Reflect.get(top, "packageName");
  }

  /** The numbers differ by release, so the compiler must not inline them. */
  private static int constant(String name) {
    return Reflect.get(ActivityManager.class, name);
  }

  private static ActivityManagerInternal manager() {
    return LocalServices.getService(ActivityManagerInternal.class);
  }
}

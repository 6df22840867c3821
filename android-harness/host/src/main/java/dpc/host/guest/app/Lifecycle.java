package dpc.host.guest.app;

import android.os.IBinder;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.AppRelease;

/** Activities are never instantiated: each step that the system asks of one is reported as done. */
public final class Lifecycle {

  private static volatile boolean begun;

  private Lifecycle() {}

  /** Whether an activity of this process has been resumed. */
  public static boolean hasBegun() {
    return begun;
  }

  public static Object acknowledge(Object transaction) {
    for (AppRelease.Request request : AppRelease.requestsOf(transaction)) {
      AppProcess.onMainThread(() -> report(request.item(), request.activity()));
    }
    return null;
  }

  private static void report(Object item, IBinder activity) {
    Object server = AppRelease.activityServer();
    switch (item.getClass().getSimpleName()) {
      case "ResumeActivityItem" -> {
        begun = true;
        AppRelease.reportResumed(activity);
        Reflect.call(server, "activityIdle", activity, null, false);
      }
      case "PauseActivityItem" -> Reflect.call(server, "activityPaused", activity);
      case "StopActivityItem" -> Reflect.call(
        server,
        "activityStopped",
        activity,
        null,
        null,
        null
      );
      case "DestroyActivityItem" -> Reflect.call(server, "activityDestroyed", activity);
      case "TopResumedActivityChangeItem" -> {
        if (!Reflect.<Boolean>get(item, "mOnTop")) Reflect.call(
          server,
          "activityTopResumedStateLost"
        );
      }
      default -> {
      }
    }
  }
}

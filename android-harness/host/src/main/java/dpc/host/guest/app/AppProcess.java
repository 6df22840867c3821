package dpc.host.guest.app;

import android.app.ActivityThread;
import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import android.os.MessageQueue;
import android.os.Process;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.release.AppRelease;
import dpc.host.kernel.RigError;

/** An app's process. Android's own ActivityThread binds it, and runs its services and receivers. */
public final class AppProcess {

  private static volatile boolean bound;

  private AppProcess() {}

  public static void main(long startSequence) {
    prepareMainThread();
    ActivityThread thread = Reflect.make(ActivityThread.class);
    Reflect.call(thread, "attach", false, startSequence);
    Reflect.set(ActivityThread.class, "sMainThreadHandler", Reflect.<Handler>get(thread, "mH"));
    MessageQueue.IdleHandler watchBinding = () -> {
      bound = ActivityThread.currentApplication() != null;
      return !bound;
    };
    Looper.myQueue().addIdleHandler(watchBinding);
    Looper.loop();
  }

  @SuppressWarnings("deprecation")
  public static void prepareMainThread() {
    // A native that a release has renamed gives zero, and uid zero is root.
    if (Process.myUid() != Self.PROCESS.uid() || Process.myPid() != Self.PROCESS.pid()) {
      throw new RigError(
        "the process of uid " +
          Self.PROCESS.uid() +
          " takes itself for uid " +
          Process.myUid() +
          ", pid " +
          Process.myPid()
      );
    }
    Looper.prepareMainLooper();
    AppRelease.initModules();
  }

  public static boolean isBound() {
    return bound;
  }

  static Context context() {
    return ActivityThread.currentApplication();
  }

  static void onMainThread(Runnable task) {
    new Handler(Looper.getMainLooper()).post(task);
  }
}

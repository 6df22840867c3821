package dpc.host.guest.app;

import android.app.ActivityThread;
import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import android.os.MessageQueue;
import android.os.Process;
import dpc.host.guest.Self;
import dpc.host.guest.release.AppRelease;
import dpc.host.kernel.RigError;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** An app's process. Android's own ActivityThread binds it, and runs its services and receivers. */
public final class AppProcess {

  private static volatile boolean bound;

  private AppProcess() {}

  public static void main(long startSequence) {
    prepareMainThread();
    attach(startSequence);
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

  /** Reflection would load the type of each of ActivityThread's members, every view among them. */
  private static void attach(long startSequence) {
    Class<ActivityThread> type = ActivityThread.class;
    try {
      MethodHandles.Lookup members = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
      ActivityThread thread = (ActivityThread) members
        .findConstructor(type, MethodType.methodType(void.class))
        .invokeExact();
      members
        .findVirtual(type, "attach", MethodType.methodType(void.class, boolean.class, long.class))
        .invokeExact(thread, false, startSequence);
      Handler handler = (Handler) members
        .findVirtual(type, "getHandler", MethodType.methodType(Handler.class))
        .invokeExact(thread);
      members.findStaticSetter(type, "sMainThreadHandler", Handler.class).invokeExact(handler);
    } catch (RuntimeException | Error failure) {
      throw failure;
    } catch (Throwable failure) {
      throw new RigError("this build's ActivityThread cannot be started: " + failure);
    }
  }

  static Context context() {
    return ActivityThread.currentApplication();
  }

  static void onMainThread(Runnable task) {
    new Handler(Looper.getMainLooper()).post(task);
  }
}

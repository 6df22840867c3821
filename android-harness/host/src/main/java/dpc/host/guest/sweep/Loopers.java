package dpc.host.guest.sweep;

import android.os.Looper;
import dpc.host.kernel.Faults;

/** A call that crashes one of the system's loopers costs only its message, and no boot. */
final class Loopers {

  private static volatile String crash;

  private Loopers() {}

  static void keepAlive() {
    Thread.setDefaultUncaughtExceptionHandler(Loopers::loopOn);
  }

  /** The first crash since this was last asked. Null if there was none. */
  static String takeCrash() {
    String taken = crash;
    crash = null;
    return taken;
  }

  /** The JVM calls this on the thread that is about to end, which still has its looper. */
  private static void loopOn(Thread thread, Throwable uncaught) {
    Throwable failure = uncaught;
    while (Looper.myLooper() != null && failure instanceof RuntimeException) {
      if (crash == null) crash = "the thread " + thread.getName() + " crashed with " + failure;
      try {
        Looper.loop();
        return;
      } catch (RuntimeException | Error next) {
        failure = next;
      }
    }
    Faults.crashed(thread, failure);
  }
}

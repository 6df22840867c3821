package dpc.host.kernel;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The time since the device booted. It can run ahead, so that no trial waits for a delay. */
public final class Clock {

  private static final long UPTIME_AT_START_NANOS = TimeUnit.HOURS.toNanos(1);
  private static final AtomicLong BOOTED_AT = new AtomicLong(
    System.nanoTime() - UPTIME_AT_START_NANOS
  );

  private Clock() {}

  public static long uptimeNanos() {
    return System.nanoTime() - BOOTED_AT.get();
  }

  public static long uptimeMillis() {
    return TimeUnit.NANOSECONDS.toMillis(uptimeNanos());
  }

  /** Returns when Android has done all that fell due in that time. */
  public static void skip(long millis) {
    BOOTED_AT.addAndGet(-TimeUnit.MILLISECONDS.toNanos(Math.max(millis, 0)));
    Idle.wakeLoopers();
    Idle.settle();
  }
}

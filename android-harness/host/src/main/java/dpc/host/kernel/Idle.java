package dpc.host.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Tells when all of Android has nothing left to do. */
public final class Idle {

  /** The group of every thread that Android starts. */
  public static final ThreadGroup THREADS = new ThreadGroup("android");

  public static final int BOOT_LIMIT_SECONDS = 150;

  private static final int LIMIT_SECONDS = 30;
  private static final long PAUSE_NANOS = 500_000;
  private static final int SPARE_THREAD_SLOTS = 32;
  private static final Set<Poller> POLLERS = ConcurrentHashMap.newKeySet();
  private static final AtomicInteger WORK = new AtomicInteger();
  private static final AtomicLong STIRS = new AtomicLong();

  private Idle() {}

  /** Waits until no looper has a message due, no one-way call is queued and no thread runs. */
  public static void settle() {
    await("Android to go idle", Idle::isQuiet);
  }

  public static void await(String what, BooleanSupplier condition) {
    await(what, condition, LIMIT_SECONDS);
  }

  public static void await(String what, BooleanSupplier condition, int seconds) {
    if (holdsWithin(TimeUnit.SECONDS.toMillis(seconds), condition)) return;
    if (Faults.hasSystemCrashed()) throw new RigError("the system is down");
    reportBusyThread();
    throw new RigError("gave up waiting for " + what + " after " + seconds + " s");
  }

  /** Gives false, and no error, if the condition is not met in time. */
  public static boolean holdsWithin(long millis, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() > deadline || Faults.hasSystemCrashed()) return false;
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    return true;
  }

  /** Counts work that has been handed to a thread which may not have woken yet. */
  public static void beginWork() {
    WORK.incrementAndGet();
    stir();
  }

  public static void endWork() {
    stir();
    WORK.decrementAndGet();
  }

  /** The clock has jumped, so each looper has to see again what is due. */
  static void wakeLoopers() {
    POLLERS.forEach(Poller::wake);
  }

  static List<Thread> threads() {
    Thread[] threads = new Thread[THREADS.activeCount() + SPARE_THREAD_SLOTS];
    return Arrays.asList(threads).subList(0, THREADS.enumerate(threads));
  }

  static void stir() {
    STIRS.incrementAndGet();
  }

  static void watch(Poller poller) {
    POLLERS.add(poller);
  }

  /** One look is not atomic: work can move to a thread that it has passed. */
  private static boolean isQuiet() {
    long before = STIRS.get();
    if (WORK.get() > 0 || findBusyThread() != null) return false;
    LockSupport.parkNanos(PAUSE_NANOS);
    return WORK.get() == 0 && findBusyThread() == null && STIRS.get() == before;
  }

  private static void reportBusyThread() {
    Thread busy = findBusyThread();
    if (busy == null) return;
    Throwable place = new Throwable("the thread " + busy.getName() + " is busy");
    place.setStackTrace(busy.getStackTrace());
    Faults.add(place.getMessage(), place);
  }

  private static Thread findBusyThread() {
    for (Poller poller : POLLERS) {
      if (!poller.thread().isAlive()) POLLERS.remove(poller);
      else if (!poller.isIdle()) return poller.thread();
    }
    for (Thread thread : threads()) {
      Thread.State state = thread.getState();
      boolean runs = state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED;
      if (runs && thread != Thread.currentThread()) return thread;
    }
    return null;
  }
}

package dpc.host.kernel;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The JDK's ways to wait go by its own clock. A trace can end such a wait when ours runs ahead. */
public final class Delays {

  private Delays() {}

  public static void sleep(long millis) throws InterruptedException {
    Trace trace = Trace.current();
    if (trace == null) {
      Thread.sleep(millis);
      return;
    }
    CountDownLatch alarm = new CountDownLatch(1);
    AtomicBoolean isOver = new AtomicBoolean();
    trace.delay(millis, () -> {
      if (isOver.getAndSet(true)) return;
      Idle.beginWork();
      alarm.countDown();
    });
    try {
      alarm.await(millis, TimeUnit.MILLISECONDS);
    } finally {
      if (isOver.getAndSet(true)) Idle.endWork();
    }
  }

  /** The task is a Runnable or a Callable. */
  public static ScheduledFuture<?> schedule(
    ScheduledExecutorService executor,
    Object task,
    long delay,
    TimeUnit unit
  ) {
    Callable<?> work = task instanceof Callable<?> own ? own : Executors.callable((Runnable) task);
    ScheduledFuture<?> future = executor.schedule(work, delay, unit);
    Trace trace = Trace.current();
    if (trace != null && future instanceof RunnableFuture<?> once) {
      trace.delay(unit.toMillis(delay), () -> runNow(trace, once));
    }
    return future;
  }

  public static void schedule(Timer timer, TimerTask task, long millis) {
    timer.schedule(task, millis);
    Trace trace = Trace.current();
    if (trace == null) return;
    trace.delay(millis, () -> {
      if (task.cancel()) runNow(trace, task);
    });
  }

  private static void runNow(Trace trace, Runnable task) {
    new Thread(Idle.THREADS, () -> Trace.within(trace, task), "delayed").start();
  }
}

package dpc.host.kernel;

import java.util.concurrent.TimeUnit;

/** What a looper blocks on between messages, in place of epoll. */
public final class Poller {

  private static final long FOREVER_NANOS = TimeUnit.DAYS.toNanos(365);

  private final AndroidProcess process;
  private final Thread thread = Thread.currentThread();
  private boolean blocked;
  private boolean woken;
  private long deadline;

  public Poller(AndroidProcess process) {
    this.process = process;
    process.onDeath(this, this::wake);
  }

  /** A negative time-out means none. */
  public synchronized void poll(int timeoutMs) throws InterruptedException {
    if (deadline == 0) {
      process.adoptCurrentThread();
      Idle.watch(this);
    }
    long wait = timeoutMs < 0 ? FOREVER_NANOS : TimeUnit.MILLISECONDS.toNanos(timeoutMs);
    deadline = Clock.uptimeNanos() + wait;
    blocked = true;
    try {
      while (!woken && wait > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, wait);
        wait = deadline - Clock.uptimeNanos();
      }
    } finally {
      blocked = false;
      woken = false;
      Idle.stir();
    }
    process.stopIfDead();
  }

  public synchronized void wake() {
    woken = true;
    Idle.stir();
    notifyAll();
  }

  synchronized boolean isIdle() {
    return process.isDead() || (blocked && !woken && Clock.uptimeNanos() < deadline);
  }

  Thread thread() {
    return thread;
  }
}

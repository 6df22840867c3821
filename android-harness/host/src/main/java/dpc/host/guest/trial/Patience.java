package dpc.host.guest.trial;

import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Idle;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Waits for what a probe has set going. */
final class Patience {

  /** Messages that the probe caused are waited for if they are delayed by no more than this. */
  private static final long SHORT_DELAY_MS = 250;
  private static final long LONGEST_DELAY_MS = TimeUnit.HOURS.toMillis(25);
  /** Some messages queue themselves again for ever. */
  private static final int MOST_SKIPS = 30;

  private final Trace trace;
  private final long limitMs;
  private long spentMs;

  /** The limit is for all of a trial's probes together. */
  Patience(Trace trace, long limitMs) {
    this.trace = trace;
    this.limitMs = limitMs;
  }

  /** Waits for a step of a probe, which is a Future of its process. */
  void await(Object step, AndroidProcess app) {
    long start = Clock.uptimeMillis();
    boolean ended = Idle.holdsWithin(
      limitMs - spentMs,
      () -> ((Future<?>) step).isDone() || app.isDead()
    );
    spentMs += Clock.uptimeMillis() - start;
    requireAlive(app);
    if (!ended) throw new RigError("the probe did not return within " + limitMs + " ms");
    drain(app);
  }

  static void requireAlive(AndroidProcess app) {
    if (app.isDead()) throw new RigError("the app's process was killed during the probe");
  }

  void drain(AndroidProcess app) {
    Idle.settle();
    long horizon = Clock.uptimeMillis() + SHORT_DELAY_MS;
    if (!trace.hasMessageDueBy(horizon)) return;
    while (trace.hasMessageDueBy(horizon) && trace.nextDue() <= horizon && !app.isDead()) {
      Clock.skip(trace.nextDue() - Clock.uptimeMillis() + 1);
    }
    Idle.await(
      "the messages that the probe caused",
      () -> !trace.hasMessageDueBy(horizon) || app.isDead()
    );
    Idle.settle();
  }

  /** Lets the clock run to each message and timer that the probe caused, and looks after each. */
  void runAhead(AndroidProcess app, Runnable look) {
    long horizon = Clock.uptimeMillis() + LONGEST_DELAY_MS;
    for (int skips = 0; skips < MOST_SKIPS && !app.isDead(); skips++) {
      trace.endDelaysDueBy(Clock.uptimeMillis());
      Idle.settle();
      look.run();
      long due = trace.nextDue();
      if (due > horizon) return;
      Clock.skip(due - Clock.uptimeMillis() + 1);
    }
  }
}

package dpc.host.guest.trial;

import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Trace;
import java.util.concurrent.TimeUnit;

/** Waits for what a probe has set going. */
record Patience(Trace trace, AndroidProcess app) {
  /** Messages that the probe caused are waited for if they are delayed by no more than this. */
  private static final long SHORT_DELAY_MS = 250;
  private static final long LONGEST_DELAY_MS = TimeUnit.HOURS.toMillis(25);
  /** Some messages queue themselves again for ever. */
  private static final int MOST_SKIPS = 30;

  void drain() {
    Idle.settle();
    long horizon = Clock.uptimeMillis() + SHORT_DELAY_MS;
    if (!trace.hasMessageDueBy(horizon)) return;
    Idle.await(
      "the messages that the probe caused",
      () -> !trace.hasMessageDueBy(horizon) || app.isDead()
    );
    Idle.settle();
  }

  /** Lets the clock run to each message and timer that the probe caused, and looks after each. */
  void runAhead(Runnable look) {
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

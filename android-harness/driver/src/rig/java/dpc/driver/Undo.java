package dpc.driver;

import java.util.ArrayDeque;
import java.util.Deque;

/** Takes changes back, the latest first. Add each before making it. */
final class Undo implements AutoCloseable {

  interface Step {
    void run() throws Exception;
  }

  private final Deque<Step> steps = new ArrayDeque<>();

  void add(Step step) {
    steps.push(step);
  }

  /** A step that fails does not keep the others from running. */
  @Override
  public void close() throws RigFailure {
    Exception first = null;
    for (Step step : steps) {
      try {
        step.run();
      } catch (Exception failure) {
        if (first == null) first = failure;
      }
    }
    if (first != null) throw new RigFailure("a change could not be undone: " + first);
  }
}

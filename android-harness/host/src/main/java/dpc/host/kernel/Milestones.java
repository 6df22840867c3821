package dpc.host.kernel;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/** When each stage of the boot ended, for the benchmark. */
public final class Milestones {

  public record Milestone(String name, long millis) {}

  private static final long START_NANOS = System.nanoTime();
  private static final List<Milestone> PASSED = new CopyOnWriteArrayList<>();

  private Milestones() {}

  public static void pass(String name) {
    PASSED.add(new Milestone(name, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - START_NANOS)));
  }

  public static List<Milestone> passed() {
    return List.copyOf(PASSED);
  }
}

package dpc.host.kernel;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The switches of {@code dpc verify}. In a JVM that was started for it, each branch of Android's
 * asks here which way to go. Outside the probe's trace, it always goes its own.
 */
public final class Branches {

  /** A branch, and a way that it goes: 1 or 0 for a condition, and the value for a switch. */
  public record Turn(String site, int way) {}

  /** A loop whose condition is forced would never end. */
  private static final int MOST_OVERRIDES = 2000;

  private static volatile Branches watching;

  private final Map<String, Integer> forced = new HashMap<>();
  private final Set<Turn> turns = new LinkedHashSet<>();
  private final boolean ofEveryThread;
  private int overrides;

  /** An install has no trace to follow, so every thread is watched for it. */
  public Branches(List<Turn> forcedTurns, boolean ofEveryThread) {
    for (Turn turn : forcedTurns) forced.put(turn.site(), turn.way());
    this.ofEveryThread = ofEveryThread;
  }

  /** Rewritten code calls this with the way that it would go, and goes the way that it gets. */
  public static int choose(int way, String site) {
    Branches branches = watching;
    if (branches == null || !(branches.ofEveryThread || Trace.current() != null)) return way;
    return branches.decide(way, site);
  }

  public void watch() {
    watching = this;
  }

  public static void stopWatching() {
    watching = null;
  }

  /** In the order in which each was first taken. */
  public synchronized List<Turn> turns() {
    return List.copyOf(turns);
  }

  private synchronized int decide(int ownWay, String site) {
    int way = forced.getOrDefault(site, ownWay);
    if (way != ownWay && ++overrides > MOST_OVERRIDES) way = ownWay;
    turns.add(new Turn(site, way));
    return way;
  }
}

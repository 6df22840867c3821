package dpc.host.kernel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Notes which properties a call of the sweep's read, and where it was refused. */
public final class Witness {

  /** A property that was read: by which native method, and from which methods, innermost first. */
  public record Reading(String property, String getter, List<StackTraceElement> readers) {}

  private static final int MOST_READERS = 3;
  private static final Pattern PLUMBING = Pattern.compile(
    "(dpc\\.host|java|jdk|android\\.os)\\..*"
  );
  private static final Set<String> INITIALISERS = Set.of("<clinit>", Statics.INITIALISER);
  private static volatile Witness watching;

  private final Map<String, Reading> readings = new LinkedHashMap<>();
  private volatile String thrownAt;

  /** The one before it notes nothing more. */
  public static Witness open() {
    watching = new Witness();
    return watching;
  }

  public static void propertyRead(String property, String getter) {
    Witness witness = watching;
    if (witness == null || Trace.current() == null || property.startsWith("cache_key.")) return;
    List<StackTraceElement> frames = List.of(new Throwable().getStackTrace());
    // A class is initialised once, so another value would change nothing.
    if (frames.stream().anyMatch(frame -> INITIALISERS.contains(frame.getMethodName()))) return;
    List<StackTraceElement> readers = frames
      .stream()
      .filter(frame -> !PLUMBING.matcher(frame.getClassName()).matches())
      .limit(MOST_READERS)
      .toList();
    synchronized (witness) {
      witness.readings.putIfAbsent(property, new Reading(property, getter, readers));
    }
  }

  /** A service answers with this exception. */
  public static void refused(Throwable refusal) {
    Witness witness = watching;
    if (witness == null) return;
    for (StackTraceElement frame : refusal.getStackTrace()) {
      if (frame.getClassName().matches("(java|android\\.(os|app))\\..*")) continue;
      witness.thrownAt = frame.getClassName() + "#" + frame.getMethodName();
      return;
    }
  }

  public synchronized List<Reading> readings() {
    return List.copyOf(readings.values());
  }

  /** Null if no service threw. */
  public String thrownAt() {
    return thrownAt;
  }
}

package dpc.host.guest.trial;

import dpc.host.guest.standin.SettingsProvider;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * What all processes share, and an uninstall does not put back. A service may have kept what it
 * read of it, so only a new boot undoes a change.
 */
final class Residue {

  /** They only tell Android's caches when to ask again. */
  private static final String CACHE_NONCE = "cache_key.";

  private static final Set<String> NOTED = ConcurrentHashMap.newKeySet();

  private final Map<String, Object> atBoot = read();

  /** For a change that an action makes, and that nothing takes back. */
  static void note(String what) {
    NOTED.add(what);
  }

  static boolean isNoted() {
    return !NOTED.isEmpty();
  }

  /** What the trial with this trace has done that may last. */
  List<String> after(Trace trace) {
    Stream<String> writes = trace
      .events()
      .stream()
      .filter(event -> event.kind() == Trace.Kind.WROTE)
      .map(event -> "called " + event.name());
    return Stream.concat(changes().stream().map("changed "::concat), writes).toList();
  }

  /** The names of what has changed since the boot. */
  private Set<String> changes() {
    Map<String, Object> now = read();
    Set<String> names = new TreeSet<>(now.keySet());
    names.addAll(atBoot.keySet());
    names.removeIf(name -> Objects.equals(now.get(name), atBoot.get(name)));
    return names;
  }

  private static Map<String, Object> read() {
    Map<String, Object> state = new HashMap<>();
    Kernel.PROPERTIES.forEach((name, value) -> {
      if (!name.startsWith(CACHE_NONCE)) state.put("the property " + name, value);
    });
    for (String key : SettingsProvider.changedForProbes()) state.put("the setting " + key, true);
    for (String what : NOTED) state.put(what, true);
    state.put("the default locale", Locale.getDefault());
    state.put("the default time zone", TimeZone.getDefault().getID());
    System.getProperties().forEach((name, value) -> state.put("the Java property " + name, value));
    return state;
  }
}

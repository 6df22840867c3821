package dpc.host.image;

import dpc.host.image.BinaryXml.Event;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** The permissions that a framework's manifest defines, and how it protects each. */
public final class Protections {

  private static final int BASE_MASK = 0xf;
  private static final int NORMAL = 0;
  private static final int DANGEROUS = 1;
  private static final int PRIVILEGED_FLAG = 0x10;
  private static final int APP_OP_FLAG = 0x40;
  private static final int PRE_23_FLAG = 0x80;

  private final Map<String, Integer> levels = new LinkedHashMap<>();

  public Protections(Apk apk) throws IOException {
    Manifest manifest = new Manifest(apk);
    for (Event tag : manifest.tags("permission")) {
      int level = manifest.number(tag, Manifest.PROTECTION_LEVEL, NORMAL);
      levels.putIfAbsent(manifest.text(tag, Manifest.NAME), level);
    }
  }

  Map<String, Integer> levels() {
    return levels;
  }

  /** Each permission that an ordinary app can get in a way that the other framework bars, then that way. */
  public List<String> loosenedSince(Protections other) {
    List<String> loosened = new ArrayList<>();
    levels.forEach((name, level) -> {
      Integer before = other.levels.get(name);
      if (before == null || (before & BASE_MASK) == NORMAL) return;
      List<String> ways = waysOf(level);
      ways.removeAll(waysOf(before));
      if (!ways.isEmpty()) loosened.add(name + " " + String.join("|", ways));
    });
    return loosened;
  }

  List<String> all() {
    return where(level -> true);
  }

  List<String> privileged() {
    return where(level -> (level & PRIVILEGED_FLAG) != 0);
  }

  private static List<String> waysOf(int level) {
    List<String> ways = new ArrayList<>();
    if ((level & BASE_MASK) == NORMAL) ways.add("normal");
    if ((level & BASE_MASK) == DANGEROUS) ways.add("dangerous");
    if ((level & APP_OP_FLAG) != 0) ways.add("appop");
    if ((level & PRE_23_FLAG) != 0) ways.add("pre23");
    return ways;
  }

  private List<String> where(IntPredicate test) {
    List<String> names = new ArrayList<>(levels.keySet());
    names.removeIf(name -> !test.test(levels.get(name)));
    return names;
  }
}

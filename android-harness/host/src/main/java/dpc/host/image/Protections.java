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
  private static final int PRIVILEGED_FLAG = 0x10;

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

  /** Those that any app gets here by asking for them, and that the other framework protects. */
  public List<String> openedSince(Protections other) {
    List<String> opened = where(level -> (level & BASE_MASK) == NORMAL);
    opened.retainAll(other.where(level -> (level & BASE_MASK) != NORMAL));
    return opened;
  }

  List<String> all() {
    return where(level -> true);
  }

  List<String> privileged() {
    return where(level -> (level & PRIVILEGED_FLAG) != 0);
  }

  private List<String> where(IntPredicate test) {
    List<String> names = new ArrayList<>(levels.keySet());
    names.removeIf(name -> !test.test(levels.get(name)));
    return names;
  }
}

package dpc.host.image;

import dpc.host.image.BinaryXml.Attribute;
import dpc.host.image.BinaryXml.Event;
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

  public Protections(BinaryXml manifest) {
    StringPool strings = manifest.strings();
    for (Event event : manifest.events()) {
      if (
        event.kind() != BinaryXml.START_TAG || !strings.get(event.name()).equals("permission")
      ) continue;
      String name = null;
      int protection = NORMAL;
      for (Attribute attribute : event.attributes()) {
        String key = strings.get(attribute.name());
        if (key.equals("name")) name = strings.get(attribute.value().data());
        if (key.equals("protectionLevel")) protection = attribute.value().data();
      }
      levels.putIfAbsent(name, protection);
    }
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

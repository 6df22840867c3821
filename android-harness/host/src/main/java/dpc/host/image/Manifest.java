package dpc.host.image;

import dpc.host.image.BinaryXml.Attribute;
import dpc.host.image.BinaryXml.Event;
import java.io.IOException;
import java.util.List;

/** An APK's manifest. As in Android, an attribute goes by its id, since its name may be stripped. */
final class Manifest {

  static final int NAME = 0x01010003;
  static final int PROTECTION_LEVEL = 0x01010009;
  static final int SHARED_USER = 0x0101000b;
  static final int MIN_SDK = 0x0101020c;
  static final int TARGET_SDK = 0x01010270;
  static final int MAX_SDK = 0x01010271;

  private static final int STRING = 3;
  /** What Android makes of a preview's code name. */
  private static final int DEVELOPMENT = 10_000;

  private final Apk apk;
  private final BinaryXml xml;

  Manifest(Apk apk) throws IOException {
    this.apk = apk;
    xml = apk.xml("AndroidManifest.xml");
  }

  /** Those whose names match the pattern. */
  List<Event> tags(String pattern) {
    return xml
      .events()
      .stream()
      .filter(event -> event.kind() == BinaryXml.START_TAG)
      .filter(event -> xml.strings().get(event.name()).matches(pattern))
      .toList();
  }

  /** For an attribute that has no id, such as "package". Null if the tag lacks it. */
  String text(Event tag, String name) {
    for (Attribute attribute : tag.attributes()) {
      if (attribute.resourceId() == 0 && xml.strings().get(attribute.name()).equals(name)) {
        return textOf(attribute.value());
      }
    }
    return null;
  }

  /** Null if the tag lacks it. */
  String text(Event tag, int id) {
    ResourceValue value = valueOf(tag, id);
    return value == null ? null : textOf(value);
  }

  int number(Event tag, int id, int otherwise) {
    ResourceValue given = valueOf(tag, id);
    ResourceValue value = given == null ? null : apk.resources().resolve(given);
    if (value == null || value.type() == ResourceValue.REFERENCE) return otherwise;
    return value.type() == STRING ? DEVELOPMENT : value.data();
  }

  private String textOf(ResourceValue value) {
    if (value.type() == STRING) return xml.strings().get(value.data());
    ResourceValue found = apk.resources().resolve(value);
    return found.type() == STRING ? apk.resources().strings().get(found.data()) : null;
  }

  private static ResourceValue valueOf(Event tag, int id) {
    for (Attribute attribute : tag.attributes()) {
      if (attribute.resourceId() == id) return attribute.value();
    }
    return null;
  }
}

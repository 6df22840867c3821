package dpc.host.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A compiled XML file, as a pull parser's events. Names and texts are indexes of its strings. */
public record BinaryXml(StringPool strings, List<Event> events) {
  /** Its kind is the number that {@code XmlPullParser} gives it. */
  public record Event(
    int kind,
    int line,
    int namespace,
    int name,
    int text,
    List<Attribute> attributes
  ) {}

  public record Attribute(int namespace, int name, int raw, ResourceValue value, int resourceId) {}

  static final int START_TAG = 2;

  private static final int END_DOCUMENT = 1;
  private static final int END_TAG = 3;
  private static final int TEXT = 4;
  /** A node's chunk type is this plus its event's kind. */
  private static final int FIRST_NODE = 0x100;
  private static final int RESOURCE_MAP = 0x180;

  static BinaryXml read(ByteBuffer bytes) {
    StringPool strings = null;
    List<Integer> resourceIds = new ArrayList<>();
    List<Event> events = new ArrayList<>();
    for (int chunk : Chunks.children(bytes, 0)) {
      int type = Chunks.type(bytes, chunk);
      int body = Chunks.body(bytes, chunk);
      int kind = type - FIRST_NODE;
      if (type == Chunks.STRING_POOL) {
        strings = new StringPool(bytes, chunk);
      } else if (type == RESOURCE_MAP) {
        for (int at = body; at < Chunks.end(bytes, chunk); at += 4) resourceIds.add(
          bytes.getInt(at)
        );
      } else if (kind == TEXT) {
        events.add(new Event(kind, bytes.getInt(chunk + 8), -1, -1, bytes.getInt(body), List.of()));
      } else if (kind == START_TAG || kind == END_TAG) {
        List<Attribute> attributes =
          kind == END_TAG ? List.of() : attributes(bytes, body, resourceIds);
        int line = bytes.getInt(chunk + 8);
        events.add(
          new Event(kind, line, bytes.getInt(body), bytes.getInt(body + 4), -1, attributes)
        );
      }
    }
    events.add(new Event(END_DOCUMENT, -1, -1, -1, -1, List.of()));
    return new BinaryXml(strings, events);
  }

  private static List<Attribute> attributes(ByteBuffer bytes, int tag, List<Integer> resourceIds) {
    List<Attribute> attributes = new ArrayList<>();
    for (int index = 0; index < bytes.getChar(tag + 12); index++) {
      int at = tag + bytes.getChar(tag + 8) + index * bytes.getChar(tag + 10);
      int name = bytes.getInt(at + 4);
      int id = name < resourceIds.size() ? resourceIds.get(name) : 0;
      ResourceValue value = ResourceValue.read(bytes, at + 12);
      attributes.add(new Attribute(bytes.getInt(at), name, bytes.getInt(at + 8), value, id));
    }
    return attributes;
  }
}

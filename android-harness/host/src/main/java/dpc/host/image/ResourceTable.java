package dpc.host.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An APK's resources. The default configuration wins, else the first that has the entry. */
public final class ResourceTable {

  /** An array or style has items, and its value refers to itself. */
  public record Entry(String type, String name, ResourceValue value, List<ResourceValue> items) {}

  private record Configuration(int chunk, StringPool types, StringPool keys) {}

  private static final int PACKAGE = 0x200;
  private static final int TYPE = 0x201;
  private static final int SPARSE_TYPE = 1;
  private static final int NARROW_TYPE = 2;
  private static final int COMPLEX_ENTRY = 1;
  private static final int COMPACT_ENTRY = 8;
  private static final int ENTRY_MASK = 0xffff;
  private static final int MOST_REFERENCES = 20;

  private final ByteBuffer bytes;
  /** By the upper half of a resource id: its package and type. */
  private final Map<Integer, List<Configuration>> configurations = new HashMap<>();
  private StringPool strings;

  ResourceTable(ByteBuffer bytes) {
    this.bytes = bytes;
    if (bytes == null) return;
    for (int chunk : Chunks.children(bytes, 0)) {
      if (Chunks.type(bytes, chunk) == Chunks.STRING_POOL) strings = new StringPool(bytes, chunk);
      if (Chunks.type(bytes, chunk) == PACKAGE) indexPackage(chunk);
    }
  }

  /** Null if the APK has no table. */
  public StringPool strings() {
    return strings;
  }

  /** Null if there is no such resource. */
  public Entry find(int id) {
    for (Configuration configuration : configurations.getOrDefault(id >>> 16, List.of())) {
      int offset = offsetOf(configuration.chunk(), id & ENTRY_MASK);
      if (offset >= 0) return readEntry(configuration, offset, id);
    }
    return null;
  }

  /** Follows references as far as this table has them. */
  public ResourceValue resolve(ResourceValue start) {
    ResourceValue value = start;
    for (int step = 0; step < MOST_REFERENCES && value.type() == ResourceValue.REFERENCE; step++) {
      Entry entry = find(value.data());
      if (entry != null) value = entry.value();
    }
    return value;
  }

  /** Zero if there is no such resource. */
  public int identify(String type, String name) {
    for (Map.Entry<Integer, List<Configuration>> group : configurations.entrySet()) {
      Configuration first = group.getValue().get(0);
      if (
        !first
          .types()
          .get((group.getKey() & 0xff) - 1)
          .equals(type)
      ) continue;
      for (int index = 0; index < bytes.getInt(first.chunk() + 12); index++) {
        int id = (group.getKey() << 16) | index;
        Entry entry = find(id);
        if (entry != null && entry.name().equals(name)) return id;
      }
    }
    return 0;
  }

  private void indexPackage(int chunk) {
    StringPool types = new StringPool(bytes, chunk + bytes.getInt(chunk + 268));
    StringPool keys = new StringPool(bytes, chunk + bytes.getInt(chunk + 276));
    for (int child : Chunks.children(bytes, chunk)) {
      if (Chunks.type(bytes, child) != TYPE) continue;
      int group = (bytes.getInt(chunk + 8) << 8) | (bytes.get(child + 8) & 0xff);
      List<Configuration> all = configurations.computeIfAbsent(group, key -> new ArrayList<>());
      all.add(isDefault(child) ? 0 : all.size(), new Configuration(child, types, keys));
    }
  }

  private boolean isDefault(int type) {
    int configuration = type + 20;
    for (int at = Integer.BYTES; at < bytes.getInt(configuration); at++) {
      if (bytes.get(configuration + at) != 0) return false;
    }
    return true;
  }

  /** Negative if this configuration lacks the entry. Short offsets count in words. */
  private int offsetOf(int type, int entry) {
    int offsets = Chunks.body(bytes, type);
    int count = bytes.getInt(type + 12);
    int flags = bytes.get(type + 9);
    if ((flags & SPARSE_TYPE) != 0) {
      for (int at = offsets; at < offsets + 4 * count; at += 4) {
        if (bytes.getChar(at) == entry) return 4 * bytes.getChar(at + 2);
      }
      return -1;
    }
    if (entry >= count) return -1;
    if ((flags & NARROW_TYPE) == 0) return bytes.getInt(offsets + 4 * entry);
    int words = bytes.getChar(offsets + 2 * entry);
    return words == ENTRY_MASK ? -1 : 4 * words;
  }

  private Entry readEntry(Configuration configuration, int offset, int id) {
    int at = configuration.chunk() + bytes.getInt(configuration.chunk() + 16) + offset;
    String type = configuration.types().get(((id >>> 16) & 0xff) - 1);
    int flags = bytes.get(at + 2);
    if ((flags & COMPACT_ENTRY) != 0) {
      String name = configuration.keys().get(bytes.getChar(at));
      return new Entry(type, name, ResourceValue.read(bytes, at), List.of());
    }
    String name = configuration.keys().get(bytes.getInt(at + 4));
    int body = at + bytes.getChar(at);
    if ((flags & COMPLEX_ENTRY) == 0) return new Entry(
      type,
      name,
      ResourceValue.read(bytes, body),
      List.of()
    );
    List<ResourceValue> items = new ArrayList<>();
    for (int index = 0; index < bytes.getInt(at + 12); index++) {
      items.add(ResourceValue.read(bytes, body + 12 * index + 4));
    }
    return new Entry(type, name, new ResourceValue(ResourceValue.REFERENCE, id), items);
  }
}

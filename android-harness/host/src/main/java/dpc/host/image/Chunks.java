package dpc.host.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Binary XML and resource tables are trees of chunks: a type, a header size and a total size. */
final class Chunks {

  static final int STRING_POOL = 0x001;

  private Chunks() {}

  static int type(ByteBuffer bytes, int chunk) {
    return bytes.getChar(chunk);
  }

  static int body(ByteBuffer bytes, int chunk) {
    return chunk + bytes.getChar(chunk + 2);
  }

  static int end(ByteBuffer bytes, int chunk) {
    return chunk + bytes.getInt(chunk + 4);
  }

  static List<Integer> children(ByteBuffer bytes, int chunk) {
    List<Integer> children = new ArrayList<>();
    for (int child = body(bytes, chunk); child < end(bytes, chunk); child = end(bytes, child)) {
      children.add(child);
    }
    return children;
  }
}

package dpc.host.image;

import java.nio.ByteBuffer;

/** A typed word, as in {@code android.util.TypedValue}. */
public record ResourceValue(int type, int data) {
  public static final int REFERENCE = 1;

  static ResourceValue read(ByteBuffer bytes, int at) {
    return new ResourceValue(bytes.get(at + 3) & 0xff, bytes.getInt(at + 4));
  }
}

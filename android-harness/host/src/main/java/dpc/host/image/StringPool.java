package dpc.host.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The strings of a binary XML file or a resource table. */
public record StringPool(ByteBuffer bytes, int chunk) {
  private static final int UTF8_FLAG = 0x100;

  public int size() {
    return bytes.getInt(chunk + 8);
  }

  /** Null for a negative index. A length whose top bit is set takes a second unit. */
  public String get(int index) {
    if (index < 0) return null;
    int offset = bytes.getInt(Chunks.body(bytes, chunk) + Integer.BYTES * index);
    int at = chunk + bytes.getInt(chunk + 20) + offset;
    return (bytes.getInt(chunk + 16) & UTF8_FLAG) == 0 ? utf16(at) : utf8(at);
  }

  private String utf16(int at) {
    boolean isLong = bytes.getShort(at) < 0;
    int length = isLong
      ? ((bytes.getChar(at) & 0x7fff) << 16) | bytes.getChar(at + 2)
      : bytes.getChar(at);
    return new String(bytes.array(), at + (isLong ? 4 : 2), 2 * length, StandardCharsets.UTF_16LE);
  }

  private String utf8(int start) {
    // The length in characters comes before the length in bytes.
    int at = start + (bytes.get(start) < 0 ? 2 : 1);
    boolean isLong = bytes.get(at) < 0;
    int length = isLong
      ? ((bytes.get(at) & 0x7f) << 8) | (bytes.get(at + 1) & 0xff)
      : bytes.get(at);
    return new String(bytes.array(), at + (isLong ? 2 : 1), length, StandardCharsets.UTF_8);
  }
}

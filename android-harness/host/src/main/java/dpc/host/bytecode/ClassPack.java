package dpc.host.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * The rewritten classes and the APKs that earlier JVMs used, in one cached file. It has four sections, each
 * after its length: the names that the system loaded, those that an app loaded, an index, and the
 * code. A checksum follows. The file's name changes with the runtime, so the format needs no version.
 */
public final class ClassPack {

  private record Extent(long offset, int length) {}

  private final Path path;
  private final Map<String, Extent> index = new HashMap<>();
  private final Map<String, byte[]> added = new ConcurrentHashMap<>();
  private RandomAccessFile file;
  private int saved;
  private volatile List<String> systemClasses = List.of();
  private volatile List<String> appClasses = List.of();

  ClassPack(Path path) throws IOException {
    this.path = path;
    if (!Files.exists(path) || !isWhole(path)) return;
    file = new RandomAccessFile(path.toFile(), "r");
    systemClasses = readLines();
    appClasses = readLines();
    List<String> names = readLines();
    ByteBuffer lengths = ByteBuffer.allocate(Integer.BYTES * names.size());
    file.readFully(lengths.array());
    long offset = file.getFilePointer();
    for (String name : names) {
      int length = lengths.getInt();
      index.put(name, new Extent(offset, length));
      offset += length;
    }
  }

  public List<String> systemClasses() {
    return systemClasses;
  }

  public List<String> appClasses() {
    return appClasses;
  }

  /** The classes that later boots load ahead of need. */
  public void setTypical(List<String> system, List<String> app) {
    systemClasses = system;
    appClasses = app;
  }

  /** Gives the content back. */
  public byte[] add(String name, byte[] content) {
    added.put(name, content);
    return content;
  }

  /** Null if it has no such entry. */
  public byte[] find(String name) throws IOException {
    Extent extent = index.get(name);
    if (extent == null) return added.get(name);
    byte[] code = new byte[extent.length()];
    synchronized (file) {
      file.seek(extent.offset());
      file.readFully(code);
    }
    return code;
  }

  /** Keeps what other JVMs have saved meanwhile too. */
  synchronized void save() {
    if (added.size() == saved) return;
    try {
      Map<String, byte[]> classes = new HashMap<>(added);
      saved = classes.size();
      ClassPack current = new ClassPack(path);
      try (RandomAccessFile opened = current.file) {
        if (opened != null) for (String name : current.index.keySet())
          classes.put(name, current.find(name));
      }
      List<String> names = new ArrayList<>(classes.keySet());
      Path draft = Files.createTempFile(path.getParent(), "pack", ".draft");
      CRC32 sum = new CRC32();
      try (
        var out = new DataOutputStream(
          new CheckedOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)), sum)
        )
      ) {
        for (List<String> lines : List.of(systemClasses, appClasses, names)) {
          byte[] text = String.join("\n", lines).getBytes(UTF_8);
          out.writeInt(text.length);
          out.write(text);
        }
        for (String name : names) out.writeInt(classes.get(name).length);
        for (String name : names) out.write(classes.get(name));
        out.writeLong(sum.getValue());
      }
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException failure) {
      // The pack only saves time, and the cache may be read-only.
      System.err.println("W cannot save " + path + ": " + failure);
    }
  }

  /** A damaged pack counts as none, and the next that is saved replaces it. */
  private static boolean isWhole(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      int end = (int) channel.size() - Long.BYTES;
      if (end < 0) return false;
      ByteBuffer block = ByteBuffer.allocate(1 << 16);
      CRC32 sum = new CRC32();
      while (channel.position() < end) {
        channel.read(
          block.clear().limit((int) Math.min(block.capacity(), end - channel.position()))
        );
        sum.update(block.flip());
      }
      channel.read(block.clear());
      return block.getLong(0) == sum.getValue();
    }
  }

  private List<String> readLines() throws IOException {
    byte[] text = new byte[file.readInt()];
    file.readFully(text);
    return List.of(new String(text, UTF_8).split("\n"));
  }
}

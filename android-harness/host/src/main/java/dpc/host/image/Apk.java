package dpc.host.image;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads an APK, in place of Android's native resource library. */
public final class Apk implements Closeable {

  private static final String TABLE = "resources.arsc";
  /** Every process opens the framework's resources, and the system's APKs never change. */
  private static final Map<String, Apk> SYSTEM = new ConcurrentHashMap<>();

  private final String path;
  private final ZipFile zip;
  private final ResourceTable resources;

  Apk(String path) throws IOException {
    this.path = path;
    zip = new ZipFile(path);
    resources = new ResourceTable(zip.getEntry(TABLE) == null ? null : read(TABLE));
  }

  public static Apk open(String path) throws IOException {
    Apk apk = SYSTEM.get(path);
    if (apk == null) apk = new Apk(path);
    if (path.contains("/system/framework/")) SYSTEM.put(path, apk);
    return apk;
  }

  public String path() {
    return path;
  }

  public ResourceTable resources() {
    return resources;
  }

  public BinaryXml xml(String name) throws IOException {
    return BinaryXml.read(read(name));
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  public ByteBuffer read(String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) throw new FileNotFoundException(name);
    byte[] content = new byte[(int) entry.getSize()];
    try (InputStream in = zip.getInputStream(entry)) {
      in.readNBytes(content, 0, content.length);
    }
    return ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
  }
}

package dpc.host.guest.sweep;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dpc.host.kernel.RigError;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Tells the constants that a build has added, which deserve more tries than stock Android's. */
final class Stock {

  private static final Map<String, String> CLASS_FILES = new HashMap<>();
  private static ZipFile jar;

  private Stock() {}

  /** Until this is given a path, the build is taken for stock. */
  static void open(String path) throws IOException {
    if (jar == null && path != null) jar = new ZipFile(path);
  }

  /** Whether the stock class of this internal name is absent, or has no such text or member. */
  static boolean lacks(String className, String text) {
    return jar != null && !CLASS_FILES.computeIfAbsent(className, Stock::read).contains(text);
  }

  private static String read(String className) {
    // D8 makes a class of each lambda, and names it after the class that has the body.
    String home = className
      .replaceFirst("-\\$\\$Lambda\\$(.*)\\$.*", "$1")
      .replaceFirst("\\$\\$.*", "");
    ZipEntry entry = jar.getEntry(home + ".class");
    if (entry == null) return "";
    try (InputStream in = jar.getInputStream(entry)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException failure) {
      throw new RigError("cannot read the stock " + className + ": " + failure);
    }
  }
}

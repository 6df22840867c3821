package dpc.host.dex;

import com.android.tools.smali.dexlib2.dexbacked.DexBackedDexFile;
import com.android.tools.smali.dexlib2.iface.ClassDef;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.zip.Adler32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassVisitor;

/** The classes in a jar's dex files, by their internal names. Each is translated when it is asked for. */
public final class DexClasses {

  private static final int CHECKSUM_AT = 8;
  private static final int CHECKED_FROM = 12;

  private final TreeMap<String, ClassDef> classes = new TreeMap<>();
  private boolean isShrunk;

  /** A dex file that cannot be read is an error, since other classes would take the place of its own. */
  public DexClasses(ZipFile jar) throws IOException {
    long count = jar
      .stream()
      .filter(entry -> entry.getName().matches("classes\\d*\\.dex"))
      .count();
    for (int number = 1; number <= count; number++) {
      String name = "classes" + (number == 1 ? "" : number) + ".dex";
      ZipEntry entry = jar.getEntry(name);
      if (entry == null) throw new IOException("it has later dex files, but no " + name);
      try (InputStream in = jar.getInputStream(entry)) {
        add(in.readAllBytes());
      } catch (IOException | RuntimeException failure) {
        throw new IOException("its " + name + " is damaged: " + failure.getMessage());
      }
    }
  }

  public Set<String> names() {
    return classes.keySet();
  }

  /** Whether R8 wrote the jar, and so left out what nothing uses. */
  public boolean isShrunk() {
    return isShrunk;
  }

  public int accessOf(String name) {
    return classes.get(name).getAccessFlags();
  }

  /** Null for Object. */
  public String parentOf(String name) {
    String parent = classes.get(name).getSuperclass();
    return parent == null ? null : Constants.nameOf(parent);
  }

  /**
   * Gives a class file without stack-map frames.
   *
   * @param isInterface answers for any class that this one calls
   * @param onRefusal hears of each method that cannot be translated
   */
  public byte[] translate(String name, Predicate<String> isInterface, Consumer<String> onRefusal) {
    ClassTranslator translator = new ClassTranslator(classes.get(name), isInterface, onRefusal);
    return translator.translate(classes.subMap(name + '$', name + (char) ('$' + 1)).values());
  }

  /** Shows the visitor the class's fields, and its methods with only their calls and constants. */
  public void outline(String name, ClassVisitor out) {
    Outline.show(classes.get(name), out);
  }

  /** From version 41, a file is a container of several. */
  private void add(byte[] content) throws IOException {
    int start = 0;
    do {
      DexBackedDexFile dex = new DexBackedDexFile(null, content, 0, true, start) {};
      Adler32 sum = new Adler32();
      sum.update(content, start + CHECKED_FROM, dex.getFileSize() - CHECKED_FROM);
      int expected = ByteBuffer.wrap(content)
        .order(ByteOrder.LITTLE_ENDIAN)
        .getInt(start + CHECKSUM_AT);
      if ((int) sum.getValue() != expected) throw new IOException("the checksum is wrong");
      for (ClassDef type : dex.getClasses())
        classes.putIfAbsent(Constants.nameOf(type.getType()), type);
      // A compiler signs its output with a string that sorts after nearly all others.
      List<String> strings = dex.getStringSection();
      for (int at = strings.size() - 1; at >= 0 && strings.get(at).compareTo("~~") > 0; at--) {
        isShrunk |= strings.get(at).startsWith("~~R8{");
      }
      start += dex.getFileSize();
    } while (start < content.length);
  }
}

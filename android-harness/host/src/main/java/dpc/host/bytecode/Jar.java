package dpc.host.bytecode;

import dpc.host.dex.DexClasses;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;

/** A jar of class files or of dex. Its classes go by their internal names. */
final class Jar {

  /** The parent is null for Object. */
  record Header(int access, String parent) {}

  private static final String CLASS = ".class";

  private final ZipFile zip;
  private final DexClasses dexed;

  Jar(Path path) throws IOException {
    try {
      zip = new ZipFile(path.toFile());
      dexed = new DexClasses(zip);
    } catch (IOException failure) {
      throw new IOException(path.getFileName() + " is not a whole jar: " + failure.getMessage());
    }
  }

  List<String> names() {
    Stream<String> files = zip
      .stream()
      .map(ZipEntry::getName)
      .filter(file -> file.endsWith(CLASS));
    return Stream.concat(
      dexed.names().stream(),
      files.map(file -> file.substring(0, file.length() - CLASS.length()))
    ).toList();
  }

  boolean isShrunk() {
    return dexed.isShrunk();
  }

  boolean has(String name) {
    return dexed.names().contains(name) || zip.getEntry(name + CLASS) != null;
  }

  Header headerOf(String name) throws IOException {
    if (dexed.names().contains(name)) return new Header(dexed.accessOf(name), dexed.parentOf(name));
    ClassReader type = new ClassReader(readClassFile(name));
    return new Header(type.getAccess(), type.getSuperName());
  }

  byte[] read(String name, Predicate<String> isInterface) throws IOException {
    if (!dexed.names().contains(name)) return readClassFile(name);
    return dexed.translate(name, isInterface, refusal -> System.err.println("W " + refusal));
  }

  /** Shows the visitor at least the class's fields, and its methods with their calls and constants. */
  void outline(String name, ClassVisitor out) throws IOException {
    if (dexed.names().contains(name)) dexed.outline(name, out);
    else new ClassReader(readClassFile(name)).accept(
      out,
      ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES
    );
  }

  /** Null if there is no such file. */
  InputStream open(String file) throws IOException {
    ZipEntry entry = zip.getEntry(file);
    return entry == null ? null : zip.getInputStream(entry);
  }

  private byte[] readClassFile(String name) throws IOException {
    try (InputStream in = open(name + CLASS)) {
      return in.readAllBytes();
    }
  }
}

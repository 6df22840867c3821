package dpc.host.bytecode;

import dpc.host.dex.DexClasses;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** A jar of class files or of dex. Its classes go by their internal names. */
final class Jar {

  private final ZipFile zip;
  private final DexClasses dexed;

  Jar(Path path) throws IOException {
    try {
      zip = new ZipFile(path.toFile());
      dexed = new DexClasses(zip);
    } catch (IOException failure) {
      throw new IOException(path.getFileName() + " cannot be read: " + failure.getMessage());
    }
  }

  boolean has(String name) {
    return dexed.names().contains(name) || zip.getEntry(name + ".class") != null;
  }

  boolean isInterface(String name) throws IOException {
    if (dexed.names().contains(name)) return dexed.isInterface(name);
    return (new ClassReader(readClassFile(name)).getAccess() & Opcodes.ACC_INTERFACE) != 0;
  }

  byte[] read(String name, Predicate<String> isInterface) throws IOException {
    if (!dexed.names().contains(name)) return readClassFile(name);
    return dexed.translate(name, isInterface, refusal -> System.err.println("W " + refusal));
  }

  /** Null if there is no such file. */
  InputStream open(String file) throws IOException {
    ZipEntry entry = zip.getEntry(file);
    return entry == null ? null : zip.getInputStream(entry);
  }

  private byte[] readClassFile(String name) throws IOException {
    try (InputStream in = open(name + ".class")) {
      return in.readAllBytes();
    }
  }
}

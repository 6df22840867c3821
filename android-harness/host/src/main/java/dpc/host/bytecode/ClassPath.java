package dpc.host.bytecode;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Opcodes;

/** Jars in which the first to have a class supplies it, as a class file. Names are internal. */
public final class ClassPath {

  private final List<Jar> jars = new ArrayList<>();
  private final Map<String, Boolean> interfaces = new ConcurrentHashMap<>();

  /** The other class path, if there is one, comes after these jars. */
  public ClassPath(List<Path> paths, ClassPath behind) throws IOException {
    for (Path path : paths) jars.add(new Jar(path));
    if (behind != null) jars.addAll(behind.jars);
  }

  /** Their names have dots. */
  public static List<String> classesOf(Path jar) throws IOException {
    return new Jar(jar)
      .names()
      .stream()
      .map(name -> name.replace('/', '.'))
      .toList();
  }

  /** The position of the jar that supplies the class, or -1. */
  int positionOf(String name) {
    for (int position = 0; position < jars.size(); position++) {
      if (jars.get(position).has(name)) return position;
    }
    return -1;
  }

  Jar jar(int position) {
    return jars.get(position);
  }

  Jar.Header headerOf(String name) throws IOException {
    return jars.get(positionOf(name)).headerOf(name);
  }

  /** Null if there is no such class. */
  byte[] read(String name) throws IOException {
    int position = positionOf(name);
    return position < 0 ? null : jars.get(position).read(name, this::isInterface);
  }

  /** False for a class that nothing has, whose use fails anyway. */
  public boolean isInterface(String name) {
    return interfaces.computeIfAbsent(name, this::findIsInterface);
  }

  /** The jars refer to server classes of mainline modules without having them. */
  boolean isPhantom(String name) {
    return Patches.isInModule(name) && positionOf(name) < 0;
  }

  private boolean findIsInterface(String name) {
    int position = name.startsWith("java/") ? -1 : positionOf(name);
    try {
      if (position >= 0) return (headerOf(name).access() & Opcodes.ACC_INTERFACE) != 0;
      ClassLoader jdk = ClassLoader.getPlatformClassLoader();
      return Class.forName(name.replace('/', '.'), false, jdk).isInterface();
    } catch (ClassNotFoundException absent) {
      return false;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}

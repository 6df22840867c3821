package dpc.host.kernel;

import dpc.host.bytecode.ClassSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * One copy of Android's classes, which one process has at a time. Loading and compiling them is
 * most of an app's start, so an app's copy is wiped when it has died, and given to a later one.
 */
public final class ClassSpace extends ClassLoader {

  static {
    registerAsParallelCapable();
  }

  private final boolean isForApps;
  private final Queue<String> loaded = new ConcurrentLinkedQueue<>();
  private final Queue<Statics> inUse = new ConcurrentLinkedQueue<>();
  private volatile AndroidProcess process;

  ClassSpace(boolean isForApps) {
    super(ClassSpace.class.getClassLoader());
    this.isForApps = isForApps;
  }

  /** The process that has this copy of a class of Android's, or of the guest's. */
  public static AndroidProcess processOf(Class<?> type) {
    return ((ClassSpace) type.getClassLoader()).process;
  }

  @Override
  public InputStream getResourceAsStream(String name) {
    try {
      return Kernel.classes().resource(name);
    } catch (IOException failure) {
      throw new RigError("cannot read " + name + ": " + failure);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (ClassSource.isShared(name)) return getParent().loadClass(name);
    synchronized (getClassLoadingLock(name)) {
      Class<?> known = findLoadedClass(name);
      return known != null ? known : findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      byte[] code = Kernel.classes().find(name, isForApps);
      if (code == null) return getParent().loadClass(name);
      loaded.add(name);
      return defineClass(name, code, 0, code.length);
    } catch (IOException | IllegalArgumentException failure) {
      throw new RigError("cannot load " + name + ": " + failure);
    }
  }

  /** An earlier process may have made the same class. */
  Class<?> define(String name, byte[] code) {
    Class<?> known = findLoadedClass(name);
    return known != null ? known : defineClass(name, code, 0, code.length);
  }

  /** Classes are loaded and never initialised, so no code runs before there is a process. */
  void preload(List<String> names) {
    for (String name : names) {
      if (isForApps && process != null) return;
      try {
        Class.forName(name, false, this);
      } catch (ClassNotFoundException | LinkageError unusable) {
        // It fails again, and is reported, if the process needs it.
      }
    }
  }

  List<String> loadedClasses() {
    return new ArrayList<>(loaded);
  }

  void giveTo(AndroidProcess owner) {
    process = owner;
  }

  void noteUse(Statics statics) {
    inUse.add(statics);
  }

  /** Leaves every class as it was loaded. No thread may be in any of them. */
  void wipe() {
    for (Statics statics; (statics = inUse.poll()) != null; ) statics.wipe();
    process = null;
  }
}

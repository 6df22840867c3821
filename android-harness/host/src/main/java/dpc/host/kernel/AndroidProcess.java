package dpc.host.kernel;

import dpc.host.bytecode.ClassSource;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/** One Android process: a class loader with its own copy of the framework's statics, and a uid. */
public final class AndroidProcess extends ClassLoader {

  private static final ThreadLocal<AndroidProcess> THREAD_OWNER = new ThreadLocal<>();

  static {
    registerAsParallelCapable();
  }

  private final int pid;
  private final Queue<String> loaded = new ConcurrentLinkedQueue<>();
  private final Map<Object, Runnable> obituaries = new LinkedHashMap<>();
  private final ExecutorService binderThread = Executors.newSingleThreadExecutor(task ->
    newThread("binder", task)
  );
  private volatile int uid = -1;
  private volatile boolean dead;
  private volatile List<Path> probeClasses = List.of();
  private volatile boolean subject;

  AndroidProcess(int pid) {
    super(AndroidProcess.class.getClassLoader());
    this.pid = pid;
  }

  public int pid() {
    return pid;
  }

  public int uid() {
    return uid;
  }

  public boolean isDead() {
    return dead;
  }

  /** Whether this is an app that runs probes. */
  public boolean isSubject() {
    return subject;
  }

  public void becomeSubject() {
    subject = true;
  }

  /** Calls a public static method of this process's copy of a class, on the current thread. */
  public Object call(String className, String name, Object... args) {
    try {
      for (Method method : loadClass(className).getMethods()) {
        if (method.getName().equals(name)) return method.invoke(null, args);
      }
      throw new NoSuchMethodException(name);
    } catch (InvocationTargetException failure) {
      if (failure.getCause() instanceof Error error) throw error;
      throw new IllegalStateException(failure.getCause());
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }

  /** Runs a one-way call or a death notice, in order, as part of the sender's trace. */
  public void post(Runnable task) {
    Trace trace = Trace.current();
    Idle.beginWork();
    try {
      binderThread.execute(() -> {
        try {
          if (!dead) Trace.within(trace, task);
        } catch (RuntimeException | Error failure) {
          Faults.crashed(Thread.currentThread(), failure);
        } finally {
          Idle.endWork();
        }
      });
    } catch (RejectedExecutionException died) {
      Idle.endWork();
    }
  }

  public Thread newThread(String name, Runnable task) {
    Runnable owned = () -> {
      adoptCurrentThread();
      task.run();
    };
    Thread thread = new Thread(Idle.THREADS, owned, name + "-" + uid);
    thread.setContextClassLoader(this);
    return thread;
  }

  /** A dead process's threads stop at their next poll or binder call. */
  public void stopIfDead() {
    if (dead) throw new ProcessKilled();
  }

  public void onDeath(Object key, Runnable obituary) {
    synchronized (obituaries) {
      if (!dead) {
        obituaries.put(key, obituary);
        return;
      }
    }
    obituary.run();
  }

  public boolean cancelOnDeath(Object key) {
    synchronized (obituaries) {
      return obituaries.remove(key) != null;
    }
  }

  public Class<?> define(String name, byte[] code) {
    return defineClass(name, code, 0, code.length);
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
      byte[] code = Kernel.classes().find(name);
      if (code != null) loaded.add(name);
      for (Path folder : probeClasses)
        if (code == null) code = Kernel.classes().findProbe(folder, name);
      return code == null ? getParent().loadClass(name) : define(name, code);
    } catch (IOException | IllegalArgumentException failure) {
      throw new RigError("cannot load " + name + ": " + failure);
    }
  }

  static AndroidProcess ownerOfCurrentThread() {
    return THREAD_OWNER.get();
  }

  void adoptCurrentThread() {
    THREAD_OWNER.set(this);
  }

  void specialize(int newUid, List<Path> code) {
    probeClasses = code;
    uid = newUid;
  }

  List<String> loadedClasses() {
    return new ArrayList<>(loaded);
  }

  void die() {
    List<Runnable> due;
    synchronized (obituaries) {
      dead = true;
      due = new ArrayList<>(obituaries.values());
      obituaries.clear();
    }
    binderThread.shutdown();
    due.forEach(Runnable::run);
  }
}

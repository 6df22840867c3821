package dpc.host.kernel;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/** One Android process: a uid, a copy of Android's classes, and the loader of the app's own. */
public final class AndroidProcess extends ClassLoader {

  private static final ThreadLocal<AndroidProcess> THREAD_OWNER = new ThreadLocal<>();

  static {
    registerAsParallelCapable();
  }

  private final int pid;
  private final int uid;
  private final ClassSpace space;
  private final List<Path> probeClasses;
  private final Map<Object, Runnable> obituaries = new LinkedHashMap<>();
  private final ExecutorService binderThread = Executors.newSingleThreadExecutor(task ->
    newThread("binder", task)
  );
  private volatile boolean dead;
  private volatile boolean subject;

  AndroidProcess(int pid, int uid, ClassSpace space, List<Path> probeClasses) {
    super(space);
    this.pid = pid;
    this.uid = uid;
    this.space = space;
    this.probeClasses = probeClasses;
    space.giveTo(this);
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
    ClassLoader outer = enter();
    try {
      Class<?> type = loadClass(className);
      if (ClassSpace.processOf(type) != this) throw new RigError("the process " + pid + " is gone");
      for (Method method : type.getMethods()) {
        if (method.getName().equals(name)) return method.invoke(null, args);
      }
      throw new NoSuchMethodException(name);
    } catch (InvocationTargetException failure) {
      if (failure.getCause() instanceof Error error) throw error;
      throw new IllegalStateException(failure.getCause());
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    } finally {
      Thread.currentThread().setContextClassLoader(outer);
    }
  }

  /**
   * Makes the current thread, and any that it starts, count as this process's. Gives its context
   * class loader, which the caller puts back.
   */
  public ClassLoader enter() {
    ClassLoader outer = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(this);
    return outer;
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
    return space.define(name, code);
  }

  @Override
  public InputStream getResourceAsStream(String name) {
    return space.getResourceAsStream(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      for (Path folder : probeClasses) {
        byte[] code = Kernel.classes().findProbe(folder, name);
        if (code != null) return defineClass(name, code, 0, code.length);
      }
    } catch (IOException | IllegalArgumentException failure) {
      throw new RigError("cannot load " + name + ": " + failure);
    }
    throw new ClassNotFoundException(name);
  }

  static AndroidProcess ownerOfCurrentThread() {
    return THREAD_OWNER.get();
  }

  void adoptCurrentThread() {
    THREAD_OWNER.set(this);
  }

  ClassSpace space() {
    return space;
  }

  /** Android gives the main thread of a process that apps may share a loader of its own making. */
  boolean owns(Thread thread) {
    ClassLoader loader = thread.getContextClassLoader();
    return loader == this || (loader != null && loader.getClass().getClassLoader() == space);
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

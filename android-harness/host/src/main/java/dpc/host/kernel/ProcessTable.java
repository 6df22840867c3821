package dpc.host.kernel;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Pids exist only here: a signal marks a class loader dead, and never reaches the machine. */
public final class ProcessTable {

  private static final int SYSTEM_UID = 1000;
  private static final int DEATHS_PER_COLLECTION = 8;
  private static final AtomicInteger UNREAPED = new AtomicInteger();
  private static final AtomicInteger LAST_PID = new AtomicInteger(500);
  private static final Map<Integer, AndroidProcess> RUNNING = new ConcurrentHashMap<>();
  private static final Map<Integer, List<Path>> CODE = new ConcurrentHashMap<>();
  private static final ThreadGroup OUTSIDE_ANDROID = Thread.currentThread().getThreadGroup();
  private static final Executor PRELOADER = Executors.newSingleThreadExecutor(task ->
    new Thread(OUTSIDE_ANDROID, task, "preloader")
  );

  private static AndroidProcess system;
  private static AndroidProcess spare;
  private static List<String> appClasses;

  private ProcessTable() {}

  public static synchronized AndroidProcess forkSystem() {
    appClasses = Kernel.classes().pack().appClasses();
    spare = preloaded(Kernel.classes().pack().systemClasses());
    system = fork(SYSTEM_UID);
    return system;
  }

  /** Loading classes is most of a process's start, so the next one's load on another core. */
  public static synchronized AndroidProcess fork(int uid) {
    AndroidProcess process = spare;
    spare = preloaded(appClasses);
    process.specialize(uid, CODE.getOrDefault(uid, List.of()));
    RUNNING.put(process.pid(), process);
    return process;
  }

  /** The folders of classes that an app has in place of dex, whoever starts its next process. */
  public static void giveCode(int uid, List<Path> folders) {
    CODE.put(uid, folders);
  }

  /** Null if the uid has no process. */
  public static AndroidProcess ofUid(int uid) {
    for (AndroidProcess process : RUNNING.values()) if (process.uid() == uid) return process;
    return null;
  }

  public static void kill(int pid) {
    if (pid == system.pid()) throw new RigError("Android killed its system process");
    AndroidProcess process = RUNNING.remove(pid);
    if (process == null) return;
    UNREAPED.incrementAndGet();
    process.die();
  }

  /** Only a full collection unloads a dead process, and each holds megabytes of classes. */
  public static void reap() {
    if (UNREAPED.get() < DEATHS_PER_COLLECTION) return;
    UNREAPED.set(0);
    System.gc();
  }

  /** Keeps the classes in use for later boots, taking this app as typical. */
  public static synchronized void remember(AndroidProcess app) {
    if (!appClasses.isEmpty()) return;
    appClasses = app.loadedClasses();
    Kernel.classes().pack().setTypical(system.loadedClasses(), appClasses);
  }

  /** Classes are loaded and never initialised, so no code runs before the process has its uid. */
  private static AndroidProcess preloaded(List<String> classes) {
    AndroidProcess process = new AndroidProcess(LAST_PID.incrementAndGet());
    // An overlay counts as loaded only if Android asks for one of its classes.
    List<String> stock = Kernel.classes().withoutOverlaid(classes);
    PRELOADER.execute(() -> {
      for (String name : stock) {
        if (process.uid() > SYSTEM_UID) return;
        try {
          Class.forName(name, false, process);
        } catch (ClassNotFoundException | LinkageError unusable) {
          // It fails again, and is reported, if the process needs it.
        }
      }
    });
    return process;
  }
}

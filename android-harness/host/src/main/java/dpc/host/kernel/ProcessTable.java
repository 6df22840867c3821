package dpc.host.kernel;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Pids exist only here: a signal marks a process dead, and never reaches the machine. */
public final class ProcessTable {

  private static final int SYSTEM_UID = 1000;
  /** The dead whose threads may yet end. One more, and the oldest one's classes are given up. */
  private static final int MOST_LINGERING = 4;
  private static final int LOSSES_PER_COLLECTION = 8;
  private static final Deque<AndroidProcess> DEAD = new ConcurrentLinkedDeque<>();
  private static final Deque<ClassSpace> WIPED = new ArrayDeque<>();
  private static final AtomicInteger LAST_PID = new AtomicInteger(500);
  private static final Map<Integer, AndroidProcess> RUNNING = new ConcurrentHashMap<>();
  private static final Map<Integer, List<Path>> CODE = new ConcurrentHashMap<>();
  private static final ThreadGroup OUTSIDE_ANDROID = Thread.currentThread().getThreadGroup();
  private static final Executor PRELOADER = Executors.newSingleThreadExecutor(task ->
    new Thread(OUTSIDE_ANDROID, task, "preloader")
  );

  private static AndroidProcess system;
  private static ClassSpace spare;
  private static List<String> appClasses;
  private static int losses;

  private ProcessTable() {}

  public static synchronized AndroidProcess forkSystem() {
    appClasses = Kernel.classes().pack().appClasses();
    system = start(SYSTEM_UID, preloaded(false, Kernel.classes().pack().systemClasses()));
    spare = preloaded(true, appClasses);
    return system;
  }

  /** Where no dead process has left its classes, the next one's load on another core. */
  public static synchronized AndroidProcess fork(int uid) {
    if (!WIPED.isEmpty()) return start(uid, WIPED.pop());
    AndroidProcess process = start(uid, spare);
    spare = preloaded(true, appClasses);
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
    process.die();
    DEAD.add(process);
  }

  /** Frees the classes of the dead for others. Nothing may call a process that was dead by now. */
  public static synchronized void reap() {
    List<Thread> threads = Idle.threads();
    for (AndroidProcess process : DEAD) {
      if (threads.stream().anyMatch(process::owns)) continue;
      DEAD.remove(process);
      process.space().wipe();
      WIPED.push(process.space());
    }
    for (; DEAD.size() > MOST_LINGERING; DEAD.pop()) {
      // Only a full collection unloads classes, and each process has megabytes of them.
      if (++losses % LOSSES_PER_COLLECTION == 0) System.gc();
    }
  }

  /** Keeps the classes in use for later boots, taking this app as typical. */
  public static synchronized void remember(AndroidProcess app) {
    if (!appClasses.isEmpty()) return;
    appClasses = app.space().loadedClasses();
    Kernel.classes().pack().setTypical(system.space().loadedClasses(), appClasses);
    // The twin boots soon, and need not translate it all again.
    PRELOADER.execute(Kernel.classes()::savePack);
  }

  private static AndroidProcess start(int uid, ClassSpace space) {
    List<Path> code = CODE.getOrDefault(uid, List.of());
    AndroidProcess process = new AndroidProcess(LAST_PID.incrementAndGet(), uid, space, code);
    RUNNING.put(process.pid(), process);
    return process;
  }

  private static ClassSpace preloaded(boolean isForApps, List<String> classes) {
    ClassSpace space = new ClassSpace(isForApps);
    // An overlay counts as loaded only if Android asks for one of its classes.
    List<String> stock = Kernel.classes().withoutOverlaid(classes);
    PRELOADER.execute(() -> space.preload(stock));
    return space;
  }
}

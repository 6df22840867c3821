package dpc.host.kernel;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What one probe reached, on its own thread and in the messages and calls that it caused. */
public final class Trace {

  /** What answered. */
  public enum Kind {
    /** A real service, asked by the probe on its way to the call. */
    PREPARED_BY,
    /** A real service, asked by the call. */
    DECIDED_BY,
    /** A real service's method that may have changed something for good, in any step. */
    WROTE,
    /** A real service's method that sends no reply. */
    ONE_WAY,
    /** An input that the rig supplies. */
    SCRIPTED,
    /** A stand-in or a native method, with zero, null or nothing. */
    DEFAULT,
    /** Nothing: there is no such service or provider. */
    ABSENT,
    /** A generated feature-flag class. */
    FLAG,
    /** A stock class, where a user's build lacks its own. */
    STOCK,
    /** A class that a user's build has added or changed. */
    CHANGED,
  }

  /** It is {@code byApp} if the probe's own process asked, and not a service. */
  public record Event(Kind kind, String name, boolean byApp) {}

  /** A thread that is started for the probe is part of its trace. */
  private static final ThreadLocal<Trace> CURRENT = new InheritableThreadLocal<>();
  private static volatile Trace open;

  private final Set<Event> events = new LinkedHashSet<>();
  private final Map<Object, Long> queuedMessages = new IdentityHashMap<>();
  /** What ends each wait of the JDK's, and when. */
  private final Map<Runnable, Long> delays = new IdentityHashMap<>();
  private volatile Thread probeThread;
  private volatile Kind stage;

  /** Begins a trace. The one before it records nothing more. */
  public static Trace open() {
    open = new Trace();
    return open;
  }

  public static void close() {
    open = null;
  }

  /** Null on a thread that is not working for the probe. */
  public static Trace current() {
    Trace trace = CURRENT.get();
    return trace == open ? trace : null;
  }

  /** Runs a task as part of a trace, or of none if it is null. */
  public static void within(Trace trace, Runnable task) {
    Trace before = CURRENT.get();
    CURRENT.set(trace);
    try {
      task.run();
    } finally {
      CURRENT.set(before);
    }
  }

  /** Runs a step of the probe, and files the services that it asks under this kind, if there is one. */
  public void step(Kind kind, Runnable task) {
    stage = kind;
    probeThread = Thread.currentThread();
    try {
      within(this, task);
    } finally {
      probeThread = null;
    }
  }

  public static void note(Kind kind, String name, boolean byApp) {
    Trace trace = current();
    if (trace != null) trace.add(new Event(kind, name, byApp));
  }

  /** Notes a real service that the probe's process asks. */
  public static void asked(String name, boolean isOneWay) {
    Kind stage = isInStep() ? current().stage : null;
    if (stage != null) note(stage, name, true);
    if (stage == Kind.DECIDED_BY && isOneWay) note(Kind.ONE_WAY, name, true);
  }

  /** Whether this thread is running a probe's own code. */
  public static boolean isInStep() {
    Trace trace = current();
    return trace != null && trace.probeThread == Thread.currentThread();
  }

  /** Rewritten flag classes call this with their answer. */
  public static void flag(boolean value, String name) {
    if (current() != null) note(Kind.FLAG, name + "=" + value, false);
  }

  /** A rewritten probe calls this with what {@code getSystemService} gave it. */
  public static void gotService(Object manager) {
    if (manager == null) note(Kind.ABSENT, "this getSystemService call", true);
  }

  /** A rewritten probe calls this before a JDK method that would answer for this machine. */
  public static void leaveAndroid(String method) {
    note(Kind.ABSENT, "Android's own " + method, true);
    throw new RigError(method + " would be answered by the JDK");
  }

  /** Rewritten code calls this to get the task that it gives an executor. */
  public static Runnable handOver(Object executor, Runnable task) {
    Trace trace = current();
    // Android's own executors post to handlers, which are followed already.
    if (
      trace == null || executor == null || executor.getClass().getClassLoader() != null
    ) return task;
    Object ticket = new Object();
    trace.queue(ticket, 0);
    return () -> {
      trace.dequeue(ticket);
      within(trace, task);
    };
  }

  public static void messageQueued(Object message, long dueUptimeMillis) {
    Trace trace = current();
    if (trace != null) trace.queue(message, dueUptimeMillis);
  }

  /** The thread joins the trace if the message belongs to it, until its looper polls again. */
  public static void messageDispatched(Object message) {
    Trace trace = open;
    if (trace != null && trace.dequeue(message)) CURRENT.set(trace);
  }

  public static void messageRecycled(Object message) {
    Trace trace = open;
    if (trace != null) trace.dequeue(message);
  }

  public static void looperPolls() {
    CURRENT.set(null);
  }

  /** Whether a message that the probe caused falls due by then. */
  public synchronized boolean hasMessageDueBy(long uptimeMillis) {
    for (long due : queuedMessages.values()) if (due <= uptimeMillis) return true;
    return false;
  }

  /** When the next message or wait that the probe caused falls due. Long.MAX_VALUE if none does. */
  public synchronized long nextDue() {
    long now = Clock.uptimeMillis();
    return Stream.concat(queuedMessages.values().stream(), delays.values().stream())
      .filter(due -> due > now)
      .reduce(Long.MAX_VALUE, Math::min);
  }

  public void endDelaysDueBy(long uptimeMillis) {
    List<Runnable> endings = new ArrayList<>();
    synchronized (this) {
      delays.forEach((ending, due) -> {
        if (due <= uptimeMillis) endings.add(ending);
      });
      endings.forEach(delays::remove);
    }
    endings.forEach(Runnable::run);
  }

  synchronized void delay(long millis, Runnable ending) {
    delays.put(ending, Clock.uptimeMillis() + Math.min(millis, Integer.MAX_VALUE));
  }

  public synchronized List<Event> events() {
    return new ArrayList<>(events);
  }

  private synchronized void add(Event event) {
    events.add(event);
  }

  private synchronized void queue(Object message, long due) {
    queuedMessages.put(message, due);
  }

  private synchronized boolean dequeue(Object message) {
    return queuedMessages.remove(message) != null;
  }
}

package dpc.host.kernel;

import dpc.host.image.OwnBuild;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whatever went wrong in the rig since the last trial was reported, on any thread. */
public final class Faults {

  private static final int DEEPEST_CAUSE = 20;
  /** How the JVM words a call on a service that is null. An app's null argument is no service. */
  private static final Pattern NULL_SERVICE = Pattern.compile(
    "^Cannot invoke \"[\\w.$]*?(\\w+(?:Manager|Service|Internal|Local))\\.\\w+\\("
  );
  /** What is left of a call on null once R8 has inlined it. It no longer tells what was called. */
  private static final Pattern INLINED_CALL = Pattern.compile(
    "^Cannot ((read|assign) field|invoke \"Object\\.getClass\\()"
  );
  private static final Set<String> FAULTS = new LinkedHashSet<>();
  private static volatile boolean systemCrashed;

  private Faults() {}

  public static synchronized void add(String fault) {
    FAULTS.add(fault);
  }

  /** Also writes the stack to the log, in one piece, as a fatal entry. */
  public static void add(String fault, Throwable place) {
    StringWriter stack = new StringWriter();
    place.printStackTrace(new PrintWriter(stack));
    System.err.print("F " + stack);
    add(fault);
  }

  public static synchronized List<String> drain() {
    List<String> all = new ArrayList<>(FAULTS);
    FAULTS.clear();
    return all;
  }

  /** Whether a thread has died that later trials may depend on. */
  public static boolean hasSystemCrashed() {
    return systemCrashed;
  }

  /** Handles every uncaught exception. */
  public static void crashed(Thread thread, Throwable failure) {
    AndroidProcess owner = AndroidProcess.ownerOfCurrentThread();
    if (
      findCause(failure, ProcessKilled.class) != null || (owner != null && owner.isDead())
    ) return;
    add("the thread " + thread.getName() + " crashed with " + failure, failure);
    if (owner == null || !owner.isSubject()) systemCrashed = true;
  }

  /** Rewritten code calls this at the start of every broad catch block. */
  public static void caught(Throwable failure) {
    if (Trace.current() == null) return;
    Throwable cause = findCause(failure, LinkageError.class);
    if (cause == null) cause = findCause(failure, VirtualMachineError.class);
    if (cause != null) add("Android caught " + cause, cause);
    if (!(failure instanceof NullPointerException)) return;
    String message = String.valueOf(failure.getMessage());
    Matcher service = NULL_SERVICE.matcher(message);
    if (service.find()) {
      add("the host has no " + service.group(1) + ", which Android needs here", failure);
    } else if (INLINED_CALL.matcher(message).find() && isInOptimisedCode(failure)) {
      StackTraceElement place = failure.getStackTrace()[0];
      add(
        "optimised code met a null, which may be a service that the host lacks, in " + place,
        failure
      );
    }
  }

  /** Rewritten code calls this before it would open a socket, start a program or end the JVM. */
  public static void refuse(String method) {
    throw new RigError("confinement: " + method + " is not allowed on the host");
  }

  private static boolean isInOptimisedCode(Throwable failure) {
    OwnBuild build = OwnBuild.ofThisJvm();
    if (build == null || !build.isOptimised()) return false;
    return failure.getStackTrace()[0].getClassName().startsWith("com.android.server.");
  }

  private static Throwable findCause(Throwable failure, Class<?> type) {
    Throwable cause = failure;
    for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++) {
      if (type.isInstance(cause)) return cause;
      cause = cause.getCause();
    }
    return null;
  }
}

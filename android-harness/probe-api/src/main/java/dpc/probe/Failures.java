package dpc.probe;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.json.JSONArray;
import org.json.JSONObject;

/** Tells an exception of the API's from a probe that could not run. */
final class Failures {

  private static final Pattern ANDROID_NAME = Pattern.compile("(?<![\\w./])L?android[./]");
  /** The frames between a probe and the linker's complaint about it. */
  private static final Pattern LINKER = Pattern.compile(
    "(java|jdk|sun|dalvik|dpc\\.host\\.kernel)\\..*"
  );

  private Failures() {}

  static JSONObject ofLoading(Throwable problem, String probeClass) {
    for (Throwable cause : causesOf(problem)) {
      if (namesMissingApi(cause)) return Json.object("missingApi", cause.getMessage());
    }
    return Json.object(
      "error",
      "the probe " + probeClass + " cannot be loaded: " + stackOf(problem)
    );
  }

  /** Null if it is an exception that an app could get. No API refuses with an Error. */
  static JSONObject ofRunning(Throwable problem, String probeClass) {
    for (Throwable cause : causesOf(problem)) {
      if (namesMissingApi(cause) && isLinkedBy(cause, probeClass)) return Json.object(
        "missingApi",
        cause.getMessage()
      );
    }
    for (Throwable cause : causesOf(problem)) {
      if (cause instanceof Error) return Json.object(
        "error",
        "the probe failed with " + stackOf(cause)
      );
    }
    return null;
  }

  static boolean isNullReceiver(Throwable problem, String probeClass) {
    StackTraceElement[] frames = problem.getStackTrace();
    return (
      problem instanceof NullPointerException && frames.length > 0 && isIn(frames[0], probeClass)
    );
  }

  static JSONObject describe(Throwable problem) {
    JSONArray types = new JSONArray();
    for (Class<?> type = problem.getClass(); type != Object.class; type = type.getSuperclass()) {
      types.put(type.getName());
    }
    StringBuilder stack = new StringBuilder(stackOf(problem));
    for (Throwable cause : causesOf(problem)) {
      JSONObject fields = ValueEncoder.fieldsOf(cause);
      if (fields.length() > 0) stack
        .append("Fields of ")
        .append(cause.getClass().getName())
        .append(": ")
        .append(fields)
        .append('\n');
    }
    Object message = problem.getMessage() == null ? JSONObject.NULL : problem.getMessage();
    return Json.object("types", types, "message", message, "stack", stack.toString());
  }

  static String stackOf(Throwable problem) {
    StringWriter text = new StringWriter();
    problem.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  private static boolean namesMissingApi(Throwable problem) {
    String message = String.valueOf(problem.getMessage());
    boolean isMissing =
      problem instanceof NoSuchMethodError ||
      problem instanceof NoSuchFieldError ||
      (problem instanceof NoClassDefFoundError &&
        problem.getCause() instanceof ClassNotFoundException);
    // The JVM names a missing field without its class.
    return (
      isMissing && (problem instanceof NoSuchFieldError || ANDROID_NAME.matcher(message).find())
    );
  }

  private static boolean isLinkedBy(Throwable problem, String probeClass) {
    for (StackTraceElement frame : problem.getStackTrace()) {
      if (isIn(frame, probeClass)) return true;
      if (!LINKER.matcher(frame.getClassName()).matches()) return false;
    }
    return false;
  }

  private static boolean isIn(StackTraceElement frame, String probeClass) {
    return (
      frame.getClassName().equals(probeClass) || frame.getClassName().startsWith(probeClass + "$")
    );
  }

  private static List<Throwable> causesOf(Throwable problem) {
    List<Throwable> causes = new ArrayList<>();
    for (
      Throwable cause = problem;
      cause != null && !causes.contains(cause);
      cause = cause.getCause()
    ) {
      causes.add(cause);
    }
    return causes;
  }
}

package dpc.host.guest.natives;

import dpc.host.guest.Self;
import dpc.host.kernel.Delays;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import java.io.FileDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Calls to {@code java.*} that this JDK lacks, or that must not reach it. Any other one fails. */
public final class JdkCalls {

  private JdkCalls() {}

  /** An instance method's receiver is its first argument. */
  public static Object call(String owner, String method, Class<?> returns, Object[] args)
    throws InterruptedException {
    String name = owner + "#" + method;
    switch (name) {
      case "System#arraycopy":
        System.arraycopy(args[0], (int) args[1], args[2], (int) args[3], (int) args[4]);
        return null;
      case "System#gc", "Runtime#gc", "FileDescriptor#sync", "DateFormat#set24HourTimePref":
        return null;
      case "Thread#sleep":
        Delays.sleep((long) args[0]);
        return null;
      case "TimeUnit#sleep":
        Delays.sleep(((TimeUnit) args[0]).toMillis(Math.max((long) args[1], 0)));
        return null;
      case "Timer#schedule":
        Delays.schedule((Timer) args[0], (TimerTask) args[1], (long) args[2]);
        return null;
      case "ScheduledExecutorService#schedule", "ScheduledThreadPoolExecutor#schedule":
        return Delays.schedule(
          (ScheduledExecutorService) args[0],
          args[1],
          (long) args[2],
          (TimeUnit) args[3]
        );
      case "System#getenv":
        return args.length == 0 ? Map.of() : null;
      case
        "System#loadLibrary",
        "FileDescriptor#getInt$",
        "FileDescriptor#setInt$",
        "FileDescriptor#getOwnerId$",
        "FileDescriptor#setOwnerId$":
        Self.note(Trace.Kind.DEFAULT, name);
        return Natives.zero(returns);
      case "FileDescriptor#release$":
        return new FileDescriptor();
      case "Locale#adjustLanguageCode":
        return ((String) args[0]).toLowerCase(Locale.ROOT);
      case "Class#getPackageName$":
        return ((Class<?>) args[0]).getPackageName();
      case "ClassLoader#getSystemClassLoader":
        return Self.PROCESS;
      case "Paths#get", "Path#of":
        if (args[0] instanceof String first) return Path.of(Kernel.path(first), (String[]) args[1]);
        break;
      case "LinkedHashMap#eldest":
        return ((Map<?, ?>) args[0]).entrySet().stream().findFirst().orElse(null);
      case "Math#clamp":
        if (returns == float.class) return Math.min(
          (float) args[2],
          Math.max((float) args[0], (float) args[1])
        );
        if (returns == int.class) return (int) Math.min(
          (int) args[2],
          Math.max((long) args[0], (int) args[1])
        );
        break;
      default:
        if (args.length > 0 && args[0] instanceof List<?> list) return callOnList(
          list,
          method,
          args
        );
    }
    throw missing(name);
  }

  /** JDK 21's sequenced collections. */
  @SuppressWarnings("unchecked")
  private static Object callOnList(List<?> list, String method, Object[] args) {
    if (
      method.matches("(get|remove)(First|Last)") && list.isEmpty()
    ) throw new NoSuchElementException();
    return switch (method) {
      case "getFirst" -> list.get(0);
      case "getLast" -> list.get(list.size() - 1);
      case "removeFirst" -> list.remove(0);
      case "removeLast" -> list.remove(list.size() - 1);
      case "addFirst" -> ((List<Object>) list).addAll(0, Collections.singletonList(args[1]));
      case "addLast" -> ((List<Object>) list).add(args[1]);
      case "reversed" -> reversed(list);
      default -> throw missing("List#" + method);
    };
  }

  /** The JDK gives a view. This is a copy, which refuses the writes that it would lose. */
  private static List<Object> reversed(Collection<?> items) {
    List<Object> copy = new ArrayList<>(items);
    Collections.reverse(copy);
    return Collections.unmodifiableList(copy);
  }

  private static RigError missing(String method) {
    return new RigError(
      "Android calls " + method + ", which JDK " + Runtime.version().feature() + " lacks"
    );
  }
}

package dpc.host.guest.natives;

import android.os.Process;
import dpc.host.guest.Self;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Trace;
import dpc.host.kernel.Witness;

/** The property service. */
final class SystemProperties {

  private SystemProperties() {}

  static Object call(String method, Object[] args) {
    if (args.length == 0) return null;
    String name = args[0] instanceof Long ? Handles.get(args[0]) : (String) args[0];
    if (method.equals("native_set")) {
      return Kernel.PROPERTIES.put(name, args[1] == null ? "" : (String) args[1]);
    }
    if (Self.PROCESS.uid() < Process.FIRST_APPLICATION_UID) Witness.propertyRead(name, method);
    String value = read(name);
    return switch (method) {
      case "native_get" -> value.isEmpty() && args.length > 1 ? args[1] : value;
      case "native_get_int" -> isInteger(value) ? (Object) Integer.decode(value) : args[1];
      case "native_get_long" -> isInteger(value) ? (Object) Long.decode(value) : args[1];
      case "native_get_boolean" -> value.isEmpty() ? args[1] : value.matches("1|y|yes|on|true");
      case "native_find" -> value.isEmpty() ? null : Handles.add(name);
      default -> Natives.UNIMPLEMENTED;
    };
  }

  private static String read(String name) {
    // The modem publishes these, and TelephonyManager hands some straight to apps.
    if (name.startsWith("gsm.") && Self.PROCESS.isSubject()) Self.note(
      Trace.Kind.ABSENT,
      "property " + name
    );
    // The package manager checks that every reason to compile has a filter.
    boolean isFilter = name.startsWith("pm.dexopt.") && name.matches("pm\\.dexopt\\.[a-z-]+");
    return Kernel.PROPERTIES.getOrDefault(name, isFilter ? "verify" : "");
  }

  private static boolean isInteger(String value) {
    return !value.isEmpty() && value.matches("-?\\d+");
  }
}

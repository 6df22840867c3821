package dpc.host.guest.natives;

import dpc.host.guest.Reflect;
import java.util.HashMap;
import java.util.Map;

/** Which service each manager's class is for, without loading the class. */
public final class ManagerNames {

  private static final Map<String, String> SERVICES = new HashMap<>();

  private ManagerNames() {}

  /** The rewritten registry calls this, and registers what it gives in place of the class. */
  public static Class<?> register(String service, String manager) {
    SERVICES.put(manager, service);
    return ManagerNames.class;
  }

  /** Modules register their managers themselves, with the real class. */
  static String serviceOf(Class<?> manager) {
    if (manager == null) return null;
    String service = SERVICES.get(manager.getName());
    if (service != null) return service;
    Map<Class<?>, String> ofModules = Reflect.get(
      "android.app.SystemServiceRegistry",
      "SYSTEM_SERVICE_NAMES"
    );
    return ofModules.get(manager);
  }
}

package dpc.host.guest.system;

import android.content.Context;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import android.os.ServiceManager;
import com.android.server.LocalServices;
import com.android.server.SystemService;
import com.android.server.SystemServiceManager;
import dpc.host.guest.Reflect;
import dpc.host.kernel.Faults;
import dpc.host.kernel.RigError;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Starts the services that a user's build adds. Each one that throws fails the boot, and is named
 * in a fault of its own, so that {@code own-services.ts} can leave them all out of the next.
 */
public final class OwnServices {

  private final Context context;
  /** By class, the name to register it under, or null. */
  private final Map<String, String> waiting = new LinkedHashMap<>();
  private final Map<String, Object> started = new LinkedHashMap<>();

  /** The properties have each as CLASS or NAME=CLASS, with commas between. */
  public OwnServices(Context context) {
    this.context = context;
    for (String service : System.getProperty("dpc.services", "").split(",")) {
      int sign = service.lastIndexOf('=');
      if (service.isEmpty()) continue;
      waiting.put(service.substring(sign + 1), sign < 0 ? null : service.substring(0, sign));
    }
  }

  /** The class to start for one of Android's: the build's subclass of it, if it has added one. */
  public Class<?> inPlaceOf(Class<?> usual) {
    for (String name : System.getProperty("dpc.failing", "").split(",")) {
      if (!isSubclass(name, usual)) continue;
      throw new RigError(
        "%s takes the place of %s, and does not start. To test that class alone, set DPC_SERVICES=-%1$s".formatted(
          name,
          usual.getName()
        )
      );
    }
    for (String name : List.copyOf(waiting.keySet())) {
      if (!isSubclass(name, usual)) continue;
      waiting.remove(name);
      return Reflect.typeOf(name);
    }
    return usual;
  }

  public void start() {
    waiting.forEach((type, name) -> attempt(type, () -> started.put(type, start(type, name))));
    // A device may start them before these, and they may publish their binders only then.
    enterPhase(SystemService.PHASE_WAIT_FOR_DEFAULT_DISPLAY);
    enterPhase(SystemService.PHASE_WAIT_FOR_SENSOR_SERVICE);
  }

  public void enterPhase(int phase) {
    new LinkedHashMap<>(started).forEach((type, service) ->
      attempt(type, () -> {
        if (service instanceof SystemService known) known.onBootPhase(phase);
        else if (phase == SystemService.PHASE_ACTIVITY_MANAGER_READY) tell(service, "systemReady");
        else if (phase == SystemService.PHASE_THIRD_PARTY_APPS_CAN_START) {
          tell(service, "systemRunning");
        }
      })
    );
  }

  List<SystemService> parts() {
    return started
      .values()
      .stream()
      .filter(SystemService.class::isInstance)
      .map(SystemService.class::cast)
      .toList();
  }

  private Object start(String className, String name) {
    Class<?> type = Reflect.typeOf(className);
    boolean isSystemService = SystemService.class.isAssignableFrom(type);
    if (!isSystemService && !IBinder.class.isAssignableFrom(type)) {
      throw new Unfit("it is neither a SystemService nor a binder");
    }
    if (!isSystemService && name == null) {
      throw new Unfit("its name is not known, so give it in DPC_SERVICES as NAME=CLASS");
    }
    Object service = make(type);
    if (service instanceof SystemService known) known.onStart();
    else ServiceManager.addService(name, (IBinder) service);
    return service;
  }

  /** By a static factory, which may keep the instance, or else a constructor. The fullest wins. */
  private Object make(Class<?> type) {
    List<Executable> ways = new ArrayList<>();
    for (Method method : type.getDeclaredMethods()) {
      boolean isFactory = Modifier.isStatic(method.getModifiers()) && !method.isSynthetic();
      if (isFactory && method.getReturnType() == type) ways.add(method);
    }
    if (SystemService.class.isAssignableFrom(type)) ways.clear();
    ways.addAll(List.of(type.getDeclaredConstructors()));
    ways.sort(
      Comparator.comparing(way -> !List.of(way.getParameterTypes()).contains(Context.class))
    );
    for (Executable way : ways) {
      Object[] args = Arrays.stream(way.getParameterTypes()).map(this::argument).toArray();
      if (Arrays.asList(args).contains(null) || !way.trySetAccessible()) continue;
      Object made = Reflect.invoke(way, null, args);
      if (made != null) return made;
    }
    throw new Unfit("the host has no arguments for " + ways);
  }

  private Object argument(Class<?> type) {
    Looper main = Looper.getMainLooper();
    SystemServiceManager manager = LocalServices.getService(SystemServiceManager.class);
    return List.of(context, main, new Handler(main), manager, SystemServer.activities())
      .stream()
      .filter(type::isInstance)
      .findFirst()
      .orElse(null);
  }

  private static void tell(Object service, String news) {
    for (Method method : service.getClass().getDeclaredMethods()) {
      boolean fits = method.getName().equals(news) && method.getParameterCount() == 0;
      if (fits && method.trySetAccessible()) Reflect.invoke(method, service);
    }
  }

  private static boolean isSubclass(String name, Class<?> usual) {
    try {
      return (
        !name.isEmpty() &&
        usual.isAssignableFrom(Class.forName(name, false, usual.getClassLoader()))
      );
    } catch (ClassNotFoundException | LinkageError toldWhenItIsStarted) {
      return false;
    }
  }

  private void attempt(String type, Runnable step) {
    try {
      step.run();
    } catch (Exception | Error failure) {
      started.remove(type);
      Throwable cause =
        failure instanceof ExceptionInInitializerError ? failure.getCause() : failure;
      String words =
        cause instanceof Unfit || cause instanceof RigError
          ? cause.getMessage()
          : String.valueOf(cause);
      Faults.add(type + " will not start: " + words.replaceAll("[;\\s]+", " "));
    }
  }

  /** The host does not know how to start the service. */
  private static final class Unfit extends RuntimeException {

    private static final long serialVersionUID = 1;

    Unfit(String message) {
      super(message);
    }
  }
}

package dpc.host.guest.standin;

import android.os.Binder;
import android.os.IInterface;
import android.util.ArrayMap;
import android.util.ArraySet;
import com.android.server.LocalServices;
import dpc.host.bytecode.StandInWriter;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.natives.BinderDriver;
import dpc.host.guest.natives.Natives;
import dpc.host.guest.release.ServerRelease;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Generated substitutes for the services that are not booted. Every call to one is traced. */
public final class StandIns {

  /** A scripted answer. It gets the call's arguments without the receiver. */
  public interface Answer {
    Object to(Object[] args) throws Exception;
  }

  private static final String PREFIX = "dpc.standin.";
  /** Zero means granted and allowed, so these have no safe default. */
  private static final Pattern CHECK = Pattern.compile(
    "(check|note|start)\\w*(Permission|Op(?!t)).*"
  );
  /** The services that Android cannot boot without. Clients keep the first binder that they get, so none may be a stand-in. */
  private static final Set<String> BOOTED = Set.of(
    "activity",
    "activity_task",
    "alarm",
    "appops",
    "batterystats",
    "clipboard",
    "device_identifiers",
    "deviceidle",
    "iphonesubinfo",
    "isub",
    "legacy_permission",
    "location",
    "notification",
    "package",
    "permission_checker",
    "permissionmgr",
    "platform_compat",
    "procstats",
    "telephony.registry",
    "uri_grants",
    "usagestats",
    "usb",
    "user",
    "window",
    // Android creates these two only if none seems to be registered.
    "PermissionManagerServiceInternal",
    "LegacyPermissionManagerInternal"
  );
  /** Android copes without these, and not with their stand-ins. */
  private static final Set<String> OPTIONAL = Set.of("incremental", "OverlayManagerInternal");
  private static final Map<String, Answer> ANSWERS = new ConcurrentHashMap<>();
  private static final Map<Class<?>, Object> INSTANCES = new HashMap<>();
  private static final Map<Class<?>, Object> LOCAL_SERVICES = Reflect.get(
    LocalServices.class,
    "sLocalServiceObjects"
  );

  private StandIns() {}

  /** The method is named as in {@code IPowerManager#isInteractive}. */
  public static void script(String method, Answer answer) {
    ANSWERS.put(method, answer);
  }

  public static boolean mayReplace(String service) {
    return (
      !BOOTED.contains(service) &&
      !Kernel.AWAITED.contains(service) &&
      !OPTIONAL.contains(service) &&
      ServerRelease.toleratesStandIn(service)
    );
  }

  public static boolean isStandIn(Object object) {
    return object.getClass().getName().startsWith(PREFIX);
  }

  public static synchronized <T> T of(Class<T> type) {
    if (!INSTANCES.containsKey(type)) {
      String name = PREFIX + type.getName();
      Object instance = Reflect.blank(
        Self.PROCESS.define(name, StandInWriter.subclass(type, name))
      );
      if (instance instanceof Binder binder) {
        binder.attachInterface((IInterface) instance, type.getInterfaces()[0].getName());
      }
      INSTANCES.put(type, instance);
    }
    return type.cast(INSTANCES.get(type));
  }

  /** What {@code LocalServices.getService} gives. */
  public static Object localService(Class<?> type) {
    Object real = registered(type);
    if (real != null) return real;
    int modifiers = type.getModifiers();
    boolean isExtensible = Modifier.isAbstract(modifiers) && Modifier.isPublic(modifiers);
    if (isExtensible && mayReplace(type.getSimpleName())) return of(type);
    Self.note(Trace.Kind.ABSENT, type.getSimpleName());
    return null;
  }

  /** Every method of a stand-in ends here, with the stand-in as its first argument. */
  public static Object call(String owner, String method, Class<?> returns, Object[] all)
    throws Exception {
    Object[] args = Arrays.copyOfRange(all, 1, all.length);
    Class<?> type = all[0].getClass();
    Class<?> parent = type.getSuperclass();
    // One that was handed out before its service started forwards to the service from then on.
    Object real = registered(parent == Object.class ? type.getInterfaces()[0] : parent);
    if (real != null && real != all[0]) return Reflect.call(real, method, args);

    String name = owner + "#" + method;
    boolean byApp = Self.PROCESS.isSubject() || BinderDriver.isServingSubject(all[0]);
    if (name.equals(SettingsProvider.METHOD)) return SettingsProvider.call(args, byApp);
    Answer answer = ANSWERS.get(name);
    Trace.note(answer == null ? Trace.Kind.DEFAULT : Trace.Kind.SCRIPTED, name, byApp);
    if (answer != null) return answer.to(args);
    if (returns == int.class && CHECK.matcher(method).matches()) {
      throw new RigError(name + " has no scripted answer, and zero would grant");
    }
    return emptyValue(returns);
  }

  public static Object emptyValue(Class<?> type) {
    if (type.isArray()) return Array.newInstance(type.getComponentType(), 0);
    if (
      type == List.class || type == ArrayList.class || type == Collection.class
    ) return new ArrayList<>();
    if (type == Set.class || type == ArraySet.class) return new ArraySet<>();
    if (type == Map.class || type == ArrayMap.class) return new ArrayMap<>();
    return Natives.zero(type);
  }

  private static Object registered(Class<?> type) {
    synchronized (LOCAL_SERVICES) {
      return LOCAL_SERVICES.get(type);
    }
  }
}

package dpc.host.guest.sweep;

import android.os.Binder;
import android.os.IBinder;
import android.os.IInterface;
import dpc.host.guest.natives.BinderDriver;
import dpc.host.guest.standin.StandIns;
import dpc.host.kernel.Kernel;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What an app can ask of one service. It is read in the process that owns the binder. */
public final class Surface {

  private static final String ON_TRANSACT = "(ILandroid/os/Parcel;Landroid/os/Parcel;I)Z";
  /** Every binder has these, and they need file descriptors or tell nothing. */
  private static final Set<Integer> COMMON_CODES = Set.of(
    IBinder.INTERFACE_TRANSACTION,
    IBinder.DUMP_TRANSACTION,
    IBinder.SHELL_COMMAND_TRANSACTION,
    IBinder.PING_TRANSACTION,
    IBinder.SYSPROPS_TRANSACTION
  );

  private final IBinder binder;
  /** The class that AIDL generated. Null if there is none. */
  private final Class<?> stub;

  private Surface(String service) {
    binder = BinderDriver.accept(Kernel.SERVICES.get(service));
    Class<?> type = binder.getClass();
    while (type != null && !isStub(type)) type = type.getSuperclass();
    stub = type;
  }

  public static String describe(String service) throws IOException, JSONException {
    Surface surface = new Surface(service);
    JSONArray methods = new JSONArray();
    JSONObject description = new JSONObject()
      .put("name", service)
      .put("type", surface.binder.getClass().getName())
      .put("isStandIn", StandIns.isStandIn(surface.binder))
      .put("methods", methods);
    try {
      surface.describeMethods(methods);
    } catch (LinkageError unreadable) {
      description.put("fault", unreadable.toString());
    }
    return description.toString();
  }

  /** The package names that each method may compare its caller with. */
  public static String names(String service) throws JSONException {
    Surface surface = new Surface(service);
    Names names = new Names(surface.binder);
    JSONObject byMethod = new JSONObject();
    List<MethodNode> handlers = surface.ownHandlers();
    for (Method method : surface.methods()) {
      List<MethodNode> entries = new ArrayList<>(handlers);
      MethodNode body = surface.bodyOf(method);
      if (body != null) entries.add(body);
      byMethod.put(idOf(method), new JSONArray(names.from(entries)));
    }
    for (int code : surface.bareCodes())
      byMethod.put("#" + code, new JSONArray(names.from(handlers)));
    return byMethod.toString();
  }

  private void describeMethods(JSONArray into) throws IOException, JSONException {
    Map<String, List<String>> names =
      stub == null ? Map.of() : Code.parameterNames(stub.getName() + "$Proxy");
    for (Method method : methods()) {
      List<String> named = names.get(method.getName() + Type.getMethodDescriptor(method));
      JSONArray parameters = new JSONArray();
      for (java.lang.reflect.Type type : method.getGenericParameterTypes()) {
        String name = named == null ? null : named.get(parameters.length());
        parameters.put(new JSONObject().put("type", type.getTypeName()).put("name", name));
      }
      MethodNode body = bodyOf(method);
      into.put(describe(idOf(method), parameters, body == null ? List.of() : List.of(body)));
    }
    for (int code : bareCodes()) into.put(describe("#" + code, new JSONArray(), ownHandlers()));
  }

  private static JSONObject describe(String id, JSONArray parameters, List<MethodNode> bodies)
    throws JSONException {
    return new JSONObject()
      .put("id", id)
      .put("parameters", parameters)
      .put(
        "words",
        new JSONArray(
          bodies
            .stream()
            .flatMap(body -> Constants.words(body).stream())
            .toList()
        )
      )
      .put(
        "numbers",
        new JSONArray(
          bodies
            .stream()
            .flatMap(body -> Constants.numbers(body).stream())
            .toList()
        )
      );
  }

  private List<Method> methods() {
    if (stub == null) return List.of();
    return Arrays.stream(stub.getEnclosingClass().getDeclaredMethods())
      .filter(method -> Modifier.isAbstract(method.getModifiers()))
      .filter(method -> !method.getName().matches("getInterface(Version|Hash)"))
      .sorted(Comparator.comparing(Method::getName))
      .toList();
  }

  private MethodNode bodyOf(Method method) {
    return Code.find(
      binder.getClass().getName(),
      method.getName(),
      Type.getMethodDescriptor(method)
    );
  }

  /** Numbers that may be codes beyond the interface. Those that are none, the service refuses. */
  private Set<Integer> bareCodes() {
    Set<Integer> codes = new TreeSet<>();
    for (MethodNode handler : ownHandlers()) codes.addAll(Constants.numbers(handler));
    codes.add(IBinder.FIRST_CALL_TRANSACTION);
    if (stub != null) {
      MethodNode generated = Code.find(stub.getName(), "onTransact", ON_TRANSACT);
      if (generated != null) codes.addAll(Constants.cases(generated));
      codes.removeAll(interfaceCodes());
    }
    codes.removeIf(code -> code < IBinder.FIRST_CALL_TRANSACTION || COMMON_CODES.contains(code));
    return codes;
  }

  private Set<Integer> interfaceCodes() {
    Set<Integer> codes = new TreeSet<>();
    for (Field field : stub.getDeclaredFields()) {
      if (!field.getName().startsWith("TRANSACTION_") || !field.trySetAccessible()) continue;
      try {
        codes.add(field.getInt(null));
      } catch (IllegalAccessException impossible) {
        throw new IllegalStateException(impossible);
      }
    }
    return codes;
  }

  /** Each onTransact that somebody wrote, and the methods to which it passes a parcel. */
  private List<MethodNode> ownHandlers() {
    List<MethodNode> handlers = new ArrayList<>();
    for (
      Class<?> type = binder.getClass();
      type != stub && type != Binder.class;
      type = type.getSuperclass()
    ) {
      for (MethodNode method : Code.methodsOf(type.getName())) {
        if (method.name.equals("onTransact")) handlers.add(method);
      }
    }
    for (int index = 0; index < handlers.size(); index++) {
      for (AbstractInsnNode step : handlers.get(index).instructions) {
        if (
          !(step instanceof MethodInsnNode call) || !call.desc.contains("Landroid/os/Parcel;")
        ) continue;
        if (
          call.owner.startsWith("android/") || call.name.matches("onTransact|writeToParcel")
        ) continue;
        MethodNode helper = Code.find(call.owner, call.name, call.desc);
        if (helper != null && !handlers.contains(helper)) handlers.add(helper);
      }
    }
    return handlers;
  }

  private static boolean isStub(Class<?> type) {
    if (!type.getName().endsWith("$Stub")) return false;
    Class<?> outer = type.getEnclosingClass();
    return outer != null && IInterface.class.isAssignableFrom(outer);
  }

  private static String idOf(Method method) {
    return method.getDeclaringClass().getName() + "#" + method.getName();
  }
}

package dpc.host.guest.sweep;

import android.os.Binder;
import android.os.IBinder;
import android.os.IInterface;
import android.os.Parcelable;
import dpc.host.guest.natives.BinderDriver;
import dpc.host.guest.standin.StandIns;
import dpc.host.kernel.Node;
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

/** What an app can ask of one binder. It is read in the process that owns it. */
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

  private Surface(Node node) {
    binder = BinderDriver.accept(node);
    Class<?> type = binder.getClass();
    while (type != null && !isStub(type)) type = type.getSuperclass();
    stub = type;
  }

  /** The stock jar is null for a stock build. */
  public static String describe(Node node, String stockJar) throws IOException, JSONException {
    Stock.open(stockJar);
    Surface surface = new Surface(node);
    JSONArray methods = new JSONArray();
    JSONObject description = new JSONObject()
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

  public static String typeOf(Node node) {
    return BinderDriver.accept(node).getClass().getName();
  }

  private void describeMethods(JSONArray into) throws IOException, JSONException {
    Map<String, List<String>> names =
      stub == null ? Map.of() : Code.parameterNames(stub.getName() + "$Proxy");
    Reach reach = new Reach(binder);
    List<MethodNode> handlers = ownHandlers();
    for (Method method : methods()) {
      List<String> named = names.get(method.getName() + Type.getMethodDescriptor(method));
      JSONArray parameters = new JSONArray();
      for (java.lang.reflect.Type type : method.getGenericParameterTypes()) {
        int at = parameters.length();
        parameters.put(
          new JSONObject()
            .put("type", type.getTypeName())
            .put("name", named == null ? null : named.get(at))
            .put("isCallback", IInterface.class.isAssignableFrom(method.getParameterTypes()[at]))
            .put("isOwn", isOwnParcelable(method.getParameterTypes()[at]))
        );
      }
      MethodNode body = bodyOf(method);
      Clues clues = reach.from(body == null ? List.of() : List.of(body), handlers);
      into.put(
        clues
          .toJson()
          .put("id", idOf(method))
          .put("isVoid", method.getReturnType() == void.class)
          .put("parameters", parameters)
      );
    }
    Clues clues = reach.from(handlers, List.of());
    for (int code : bareCodes()) {
      into.put(
        clues
          .toJson()
          .put("id", "#" + code)
          .put("parameters", new JSONArray())
      );
    }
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

  private static boolean isOwnParcelable(Class<?> type) {
    return (
      Parcelable.class.isAssignableFrom(type) && Stock.lacks(Type.getInternalName(type), "<init>")
    );
  }

  private static boolean isStub(Class<?> type) {
    if (!type.getName().endsWith("$Stub")) return false;
    Class<?> outer = type.getEnclosingClass();
    // R8 drops a proxy that the server's jar never uses. Its methods are then bare transactions.
    boolean hasProxy = !Code.methodsOf(type.getName() + "$Proxy").isEmpty();
    return outer != null && IInterface.class.isAssignableFrom(outer) && hasProxy;
  }

  private static String idOf(Method method) {
    return method.getDeclaringClass().getName() + "#" + method.getName();
  }
}

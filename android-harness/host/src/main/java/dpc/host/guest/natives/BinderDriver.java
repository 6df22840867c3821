package dpc.host.guest.natives;

import android.os.Binder;
import android.os.IBinder;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.standin.AnyService;
import dpc.host.guest.standin.StandIns;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Faults;
import dpc.host.kernel.Node;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Slots;
import dpc.host.kernel.Trace;
import java.lang.reflect.Method;
import java.util.IdentityHashMap;
import java.util.Map;

/** Carries transactions, and the caller's identity, between class loaders. */
public final class BinderDriver {

  private static final Method EXECUTE = Reflect.method(Binder.class, "execTransact");
  /** The uid and pid of the caller, as Android's identity token has them. Null for none. */
  private static final ThreadLocal<Long> CALLER = new ThreadLocal<>();
  private static final ThreadLocal<AndroidProcess> SERVING = new ThreadLocal<>();
  private static final ThreadLocal<Binder> TARGET = new ThreadLocal<>();
  private static final Map<IBinder, Node> EXPORTED = new IdentityHashMap<>();
  private static final Map<Node, IBinder> IMPORTED = new IdentityHashMap<>();

  private BinderDriver() {}

  public static synchronized Node export(IBinder binder) {
    if (binder == null) return null;
    if (binder instanceof RemoteBinder remote) return remote.node();
    Node node = EXPORTED.get(binder);
    if (node == null) {
      node = new Node(Self.PROCESS, new Local((Binder) binder));
      EXPORTED.put(binder, node);
      IMPORTED.put(node, binder);
    }
    return node;
  }

  public static synchronized IBinder accept(Node node) {
    if (node == null) return null;
    if (!IMPORTED.containsKey(node)) IMPORTED.put(node, new RemoteBinder(node));
    return IMPORTED.get(node);
  }

  /** Whether this thread is in a transaction from the probe's app to this very binder. */
  public static boolean isServingSubject(Object binder) {
    return TARGET.get() == binder && SERVING.get().isSubject();
  }

  static Object call(String method, Object[] args) {
    Long known = CALLER.get();
    long caller = known == null ? identityOf(Self.PROCESS) : known;
    switch (method) {
      case "getCallingUid":
        return (int) (caller >> Integer.SIZE);
      case "getCallingPid":
        return (int) caller;
      case
        "isDirectlyHandlingTransaction",
        "isDirectlyHandlingTransactionNative",
        "isHandlingTransaction":
        return SERVING.get() != null;
      case "allowBlocking":
        return args[0];
      case "clearCallingIdentity":
        CALLER.set(null);
        return caller;
      case "restoreCallingIdentity":
        CALLER.set((Long) args[0]);
        return null;
      default:
        return Natives.UNIMPLEMENTED;
    }
  }

  private static long identityOf(AndroidProcess process) {
    return ((long) process.uid() << Integer.SIZE) | process.pid();
  }

  /** A two-way call runs on the caller's thread. */
  private record Local(Binder binder) implements Node.Endpoint {
    @Override
    public String descriptor() {
      return binder.getInterfaceDescriptor();
    }

    @Override
    public boolean transact(int code, Slots data, Slots reply, int flags, AndroidProcess caller) {
      Binder target =
        binder instanceof AnyService ? AnyService.stub((String) data.first()) : binder;
      boolean isOneWay = (flags & IBinder.FLAG_ONEWAY) != 0;
      boolean isProbes = caller.isSubject() && !StandIns.isStandIn(target) && Trace.isInStep();
      if (isProbes) Trace.asked(nameOf(target, code), isOneWay);
      Slots copy = data.copy();
      if (isOneWay) Self.PROCESS.post(() -> serve(target, code, copy, new Slots(), flags, caller));
      boolean isHandled = isOneWay || serve(target, code, copy, reply, flags, caller);
      if (isProbes && Writes.mayLast(target, code, isOneWay ? null : reply.first())) {
        Trace.note(Trace.Kind.WROTE, nameOf(target, code), true);
      }
      return isHandled;
    }
  }

  private static boolean serve(
    Binder target,
    int code,
    Slots in,
    Slots out,
    int flags,
    AndroidProcess caller
  ) {
    Long outerIdentity = CALLER.get();
    AndroidProcess outerCaller = SERVING.get();
    Binder outerTarget = TARGET.get();
    Long data = Handles.add(in);
    Long reply = Handles.add(out);
    CALLER.set(identityOf(caller));
    SERVING.set(caller);
    TARGET.set(target);
    ClassLoader outerProcess = Self.PROCESS.enter();
    try {
      return Reflect.invoke(EXECUTE, target, code, data, reply, flags);
    } catch (RuntimeException uncarried) {
      // A device logs such an exception and fails the transaction. It never reaches the app.
      String fault = nameOf(target, code) + " failed with " + uncarried;
      Faults.add(fault, uncarried);
      throw new RigError(fault);
    } finally {
      CALLER.set(outerIdentity);
      SERVING.set(outerCaller);
      TARGET.set(outerTarget);
      Thread.currentThread().setContextClassLoader(outerProcess);
      out.seek(0);
      Handles.remove(data);
      Handles.remove(reply);
    }
  }

  private static String nameOf(Binder service, int code) {
    String name = service.getClass().getName();
    String outermost = name.substring(name.lastIndexOf('.') + 1).split("\\$")[0];
    return outermost + "#" + service.getTransactionName(code);
  }
}

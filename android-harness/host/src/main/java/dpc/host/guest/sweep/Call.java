package dpc.host.guest.sweep;

import android.os.IBinder;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.natives.RemoteBinder;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Node;
import dpc.host.kernel.Slots;
import dpc.host.kernel.Trace;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * One transaction, in the observer's process. The system process steers it with JDK types alone: it
 * runs it, asks whether it gave the service a listener, applies it to a slot of the reply for the
 * binder there, and calls it for its report.
 */
public final class Call implements Runnable, BooleanSupplier, IntFunction<Node>, Callable<String> {

  private static final Map<String, Method> METHODS = new HashMap<>();

  private final Node service;
  private final String method;
  private final JSONArray hints;
  private final Arguments arguments;
  private final JSONArray callbacks = new JSONArray();
  /** What went into the parcel. A bare transaction's values are made as they are read. */
  private final List<Object> sent = new CopyOnWriteArrayList<>();
  private final Map<Integer, Node> binders = new ConcurrentHashMap<>();
  private volatile int sentCode;
  private volatile JSONArray reply;
  private volatile boolean isSent;
  private volatile boolean isHandled;
  private volatile boolean listens;
  private volatile String thrown;

  private Call(Node service, String method, JSONArray hints, int otherUid) {
    this.service = service;
    this.method = method;
    this.hints = hints;
    arguments = new Arguments(otherUid, this::listener);
  }

  public static Call prepare(Node service, String method, String hints, int otherUid)
    throws JSONException {
    return new Call(service, method, new JSONArray(hints), otherUid);
  }

  @Override
  public void run() {
    try {
      if (method.startsWith("#")) transactBare();
      else callProxy();
    } catch (Throwable ending) {
      thrown = ending.toString();
    }
  }

  @Override
  public boolean getAsBoolean() {
    return listens;
  }

  @Override
  public Node apply(int slot) {
    return binders.get(slot);
  }

  @Override
  public synchronized String call() throws JSONException {
    JSONArray given = new JSONArray();
    for (int slot : new TreeSet<>(binders.keySet())) {
      Node binder = binders.get(slot);
      AndroidProcess owner = binder.owner();
      if (owner == null) continue;
      Object type = owner.call(Surface.class.getName(), "typeOf", binder);
      given.put(new JSONObject().put("slot", slot).put("type", type));
    }
    return new JSONObject()
      .put("isSent", isSent)
      .put("code", sentCode)
      .put("sent", Json.typed(sent))
      .put("binders", given)
      .put("isHandled", isHandled)
      .put("reply", reply)
      .put("thrown", thrown)
      .put("callbacks", callbacks)
      .toString();
  }

  private void transactBare() {
    Slots data = new Slots();
    data.put(arguments.onDemand(hints, sent::add));
    transact(
      Integer.parseInt(method.substring(1).split(" ")[0]),
      data,
      new Slots(),
      0,
      Self.PROCESS
    );
  }

  private void callProxy() {
    String[] parts = method.split("#");
    Method target = METHODS.computeIfAbsent(method, id ->
      Reflect.method(Reflect.typeOf(parts[0]), parts[1])
    );
    IBinder tapped = new RemoteBinder(new Node(Self.PROCESS, this::transact));
    Object[] args = new Object[target.getParameterCount()];
    // What it takes to make an argument is no part of the service's answer.
    Trace.within(null, () -> {
      for (int index = 0; index < args.length; index++) {
        args[index] = arguments.make(target.getParameters()[index], hints.opt(index));
      }
    });
    Reflect.invoke(target, Arguments.proxyOf(target.getDeclaringClass(), tapped), args);
  }

  private boolean transact(int code, Slots data, Slots answer, int flags, AndroidProcess caller) {
    isSent = true;
    sentCode = code;
    if (data.first() instanceof String descriptor) {
      sent.add(new Arguments.Token(descriptor));
      sent.addAll(data.range(1, data.size() - 1));
    }
    Node.Endpoint endpoint = service.endpoint();
    if (endpoint == null) throw new IllegalStateException("the binder has died");
    isHandled = endpoint.transact(code, data, answer, flags, caller);
    reply = Json.contentOf(answer);
    List<Object> values = answer.range(0, answer.size());
    for (int slot = 0; slot < values.size(); slot++) {
      if (!(values.get(slot) instanceof Node binder) || binder.owner() == Self.PROCESS) continue;
      if (!Kernel.SERVICES.containsValue(binder)) binders.put(slot, binder);
    }
    return isHandled;
  }

  /** A binder that takes any transaction, and so stands for every kind of callback. */
  private Node listener() {
    listens = true;
    return new Node(Self.PROCESS, (code, data, answer, flags, caller) -> {
      synchronized (this) {
        callbacks.put(Json.contentOf(data));
      }
      return true;
    });
  }
}

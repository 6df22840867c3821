package dpc.probe;

import android.app.Activity;
import android.app.Service;
import android.content.Context;
import android.content.Intent;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.IBinder;
import android.os.UserHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * Runs one probe in this process, and writes its report: {@code { observation, notes }}. That also has
 * {@code missingApi} if this release lacks what it calls, or {@code error} if it could not be run.
 */
public final class ProbeRun implements Session {

  private static final int UIDS_PER_USER = 100_000;

  private static volatile ProbeRun current;

  private final Map<String, ?> args;
  private final Executor encoding;
  private final Handler handler;
  private final List<Object> kept = new ArrayList<>();
  private final JSONArray callbacks = new JSONArray();
  private final JSONArray repeats = new JSONArray();
  private final JSONArray effects = new JSONArray();
  private final JSONArray notes = new JSONArray();
  private Context context;
  private String className;
  private Call call;
  private volatile Object result;
  private volatile boolean reached;
  /** Of the first call: what it returned, or what it threw. */
  private volatile JSONObject ending;
  private JSONObject failure;

  ProbeRun(Map<String, ?> args, Executor encoding) {
    this.args = args;
    this.encoding = encoding;
    HandlerThread thread = new HandlerThread("callbacks");
    thread.start();
    handler = new Handler(thread.getLooper());
  }

  /** From now on, this run gets the remarks of the app's components. */
  public void takeNotes() {
    current = this;
  }

  public void prepare(Context context, String probeClass) {
    this.context = context;
    className = probeClass;
    Probe probe;
    try {
      Class<?> type = context.getClassLoader().loadClass(probeClass);
      probe = (Probe) type.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException | ClassCastException | LinkageError unusable) {
      fail(Failures.ofLoading(unusable, probeClass));
      return;
    }
    try {
      call = probe.prepare(context, this);
      if (call == null) fail(Json.object("error", "the probe prepared no call"));
    } catch (Throwable problem) {
      ended(endingOf(problem), false);
    }
  }

  /** Does nothing if the probe did not get as far as its call. It may be called again. */
  public void call() {
    if (call == null || (ending != null && !reached)) return;
    JSONObject end;
    boolean isMade = true;
    try {
      result = call.make();
      end = Json.object("returned", encode(result));
    } catch (Throwable problem) {
      isMade = !Failures.isNullReceiver(problem, className);
      end = endingOf(problem);
    }
    ended(end, isMade);
  }

  public synchronized boolean hasCallbacks() {
    return callbacks.length() > 0;
  }

  public synchronized int callbackCount() {
    return callbacks.length();
  }

  public synchronized void addEffect(String kind, String detail) {
    effects.put(Json.object("kind", kind, "detail", detail));
  }

  public synchronized String toJson() {
    JSONObject observation = Json.object(
      "reached",
      reached,
      "callbacks",
      callbacks,
      "effects",
      effects
    );
    Json.putAll(observation, ending);
    if (repeats.length() > 0) Json.put(observation, "repeats", repeats);
    JSONObject report = Json.object("observation", observation, "notes", notes);
    Json.putAll(report, failure);
    return report.toString();
  }

  /** Arguments are read at once: Android may reuse them when the callback returns. */
  @Override
  public void record(String callback, Object... arguments) {
    // Java passes a lone null, or a lone array of objects, in place of the array of arguments.
    boolean isLone = arguments == null || arguments.getClass() != Object[].class;
    Object encoded = encode(isLone ? new Object[] { arguments } : arguments);
    synchronized (this) {
      callbacks.put(Json.object("name", callback, "args", encoded));
    }
  }

  @Override
  public synchronized <T> T keep(T callback) {
    kept.add(callback);
    return callback;
  }

  @Override
  public Executor executor() {
    return handler::post;
  }

  @Override
  public Handler handler() {
    return handler;
  }

  @Override
  public Activity activity() {
    return Components.activity();
  }

  @Override
  public Service service() throws Exception {
    return Components.service(context);
  }

  @Override
  public Intent received() {
    return Components.received();
  }

  @Override
  public IBinder binder(String descriptor) throws Exception {
    return Services.withInterface(descriptor);
  }

  @Override
  public String stringArg(String name) {
    return String.valueOf(arg(name, Object.class));
  }

  @Override
  public long longArg(String name) {
    Object value = arg(name, Object.class);
    // JSON cannot carry every long as a number.
    if (value instanceof String && ((String) value).matches("-?\\d+")) return Long.parseLong(
      (String) value
    );
    return arg(name, Number.class).longValue();
  }

  @Override
  public double doubleArg(String name) {
    return arg(name, Number.class).doubleValue();
  }

  @Override
  public boolean booleanArg(String name) {
    return arg(name, Boolean.class);
  }

  @Override
  @SuppressWarnings("unchecked")
  public <T> T takenArg(String name, Class<T> type) {
    Object value = args.get(name);
    if (type == UserHandle.class && value instanceof Integer) {
      value = UserHandle.getUserHandleForUid((Integer) value * UIDS_PER_USER);
    }
    if (MethodType.methodType(type).wrap().returnType().isInstance(value)) return (T) value;
    String problem =
      value == null
        ? "did not reach this process: only a Parcelable, a binder or a Serializable can"
        : "is a " + value.getClass().getName() + ", not a " + type.getName();
    throw refuse("what the probe takes as " + name + " " + problem);
  }

  /** Of its last call. */
  Object result() {
    return result;
  }

  /** Adds a remark, from one of the app's components, to the run in progress. */
  static void note(String text) {
    ProbeRun run = current;
    if (run == null) return;
    synchronized (run) {
      run.notes.put(text);
    }
  }

  private <T> T arg(String name, Class<T> type) {
    Object value = args.get(name);
    if (type.isInstance(value)) return type.cast(value);
    String problem =
      value == null ? "is missing" : "is " + value + ", not a " + type.getSimpleName();
    throw refuse("the probe's argument " + name + " " + problem + ". Set it under args");
  }

  private IllegalArgumentException refuse(String message) {
    fail(Json.object("error", message));
    return new IllegalArgumentException(message);
  }

  private synchronized void ended(JSONObject end, boolean isMade) {
    if (ending == null) {
      ending = end;
      reached = isMade;
    } else if (!end.toString().equals(ending.toString())) {
      repeats.put(end);
    }
  }

  private JSONObject endingOf(Throwable problem) {
    JSONObject end = new JSONObject();
    JSONObject verdict = Failures.ofRunning(problem, className);
    if (verdict != null) fail(verdict);
    else read(() -> Json.put(end, "thrown", Failures.describe(problem)));
    return end;
  }

  private Object encode(Object value) {
    Object[] encoded = { JSONObject.NULL };
    read(() -> encoded[0] = ValueEncoder.encode(value));
    return encoded[0];
  }

  /** A value that cannot be read in full may hide a seed, so it voids the run. */
  private void read(Runnable reading) {
    try {
      encoding.execute(reading);
    } catch (RuntimeException | LinkageError | StackOverflowError unreadable) {
      fail(Json.object("error", "a value could not be recorded: " + unreadable));
    }
  }

  private synchronized void fail(JSONObject reason) {
    if (failure == null) failure = reason;
  }
}

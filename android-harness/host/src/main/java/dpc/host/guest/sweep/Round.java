package dpc.host.guest.sweep;

import android.content.Context;
import dpc.host.guest.app.Bystander;
import dpc.host.guest.app.Radio;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Packages;
import dpc.host.image.SystemApps;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Faults;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Node;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import dpc.host.kernel.Witness;
import dpc.probe.Session;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The calls of one method by one observer, with what came of each. */
final class Round {

  private static final long LOOK_MS = 20;
  /** A call that waits so many times in a row, while all of Android is idle, waits for good. */
  private static final int MOST_IDLE_LOOKS = 10;
  private static final int MOST_LOOKS = 1000;
  private static final long LONGEST_DELAY_MS = TimeUnit.MINUTES.toMillis(10);
  private static final int MOST_SKIPS = 3;

  /** A call that has been made. Its report has the callbacks that have come by then. */
  private record Made(Callable<?> report, JSONObject facts) {}

  private final Observer observer;
  private final JSONObject request;
  private final Runnable reportLocation;
  private final List<Made> made = new ArrayList<>();
  private final int otherUid = Packages.infoOf(Session.OTHER_PACKAGE).uid;
  private boolean hasListeners;
  private boolean wasKilled;
  /** What the calls go to, and the process that was given it. */
  private Node binder;
  private AndroidProcess holder;

  Round(Observer observer, JSONObject request, Runnable reportLocation) {
    this.observer = observer;
    this.request = request;
    this.reportLocation = reportLocation;
  }

  /** The answers so far are in the reply even if it throws. */
  void run(JSONObject reply) throws Exception {
    observer.restore();
    Faults.drain();
    Loopers.takeCrash();
    Map<String, String> before = setProperties();
    try {
      JSONArray calls = request.getJSONArray("calls");
      for (int index = 0; index < calls.length(); index++) {
        if (binder() == null || !call(calls.getJSONArray(index))) break;
      }
      Idle.settle();
      requireSystem();
      if (hasListeners) offerSeeds();
    } finally {
      Trace.close();
      before.forEach((name, value) -> Kernel.PROPERTIES.compute(name, (same, set) -> value));
      JSONArray answers = new JSONArray();
      for (Made call : made) {
        answers.put(call.facts().put("got", new JSONObject((String) call.report().call())));
      }
      reply.put("answers", answers);
    }
    // The call may have replaced or cleared the clip.
    if (request.getString("service").equals(Context.CLIPBOARD_SERVICE)) {
      askOtherApp("copy");
      Idle.settle();
    }
    reply.put("crash", Loopers.takeCrash());
    reply.put("disturbs", observer.restore() || wasKilled);
    requireSystem();
  }

  /** The service's, or the one that a call of it returns. Null if this app is given none. */
  Node binder() throws Exception {
    if (observer.process().isDead()) {
      wasKilled = true;
      Idle.settle();
      observer.restore();
    }
    if (holder == observer.process()) return binder;
    holder = observer.process();
    binder = Kernel.SERVICES.get(request.getString("service"));
    JSONObject via = request.optJSONObject("via");
    if (via == null) return binder;
    Object opener = prepare(via.getString("method"), via.getJSONArray("hints"));
    finish((Runnable) opener);
    Idle.settle();
    binder = (Node) ((IntFunction<?>) opener).apply(via.getInt("slot"));
    return binder;
  }

  private Map<String, String> setProperties() throws JSONException {
    Map<String, String> before = new HashMap<>();
    JSONObject properties = request.getJSONObject("properties");
    for (String name : properties.keySet()) {
      before.put(name, Kernel.PROPERTIES.put(name, properties.getString(name)));
    }
    return before;
  }

  /** False if it never returned. */
  private boolean call(JSONArray hints) throws Exception {
    AndroidProcess process = observer.process();
    Object call = prepare(request.getString("method"), hints);
    Trace trace = Trace.open();
    Witness witness = Witness.open();
    boolean hasEnded = finish(() -> trace.step(Trace.Kind.DECIDED_BY, (Runnable) call));
    boolean listens = ((BooleanSupplier) call).getAsBoolean();
    // What a listener hears must be traced to its own call, and so must the notices of a death.
    if (listens || process.isDead()) Idle.settle();
    if (listens && isOwn()) runAhead(trace);
    hasListeners |= listens;
    Trace.close();
    requireSystem();
    JSONObject facts = factsOf(trace, witness)
      .put("otherUid", otherUid)
      .put("ids", new JSONArray(List.of(process.uid(), process.pid())));
    made.add(new Made((Callable<?>) call, facts));
    return hasEnded;
  }

  private Object prepare(String method, JSONArray hints) {
    Object[] args = { binder, method, hints.toString(), otherUid };
    return observer.process().call(Call.class.getName(), "prepare", args);
  }

  /** Runs a call on a thread of the app's. False if it never returned. */
  private boolean finish(Runnable call) throws InterruptedException, ExecutionException {
    FutureTask<?> task = new FutureTask<>(call, null);
    Thread thread = observer.process().newThread("sweep", task);
    thread.start();
    boolean hasEnded = await(task, thread);
    if (!hasEnded) abandon(thread);
    return hasEnded;
  }

  /** Lets the clock run to the messages and timers that the call has set going. */
  private static void runAhead(Trace trace) {
    long horizon = Clock.uptimeMillis() + LONGEST_DELAY_MS;
    for (int skips = 0; skips < MOST_SKIPS && trace.nextDue() <= horizon; skips++) {
      Clock.skip(trace.nextDue() - Clock.uptimeMillis() + 1);
      trace.endDelaysDueBy(Clock.uptimeMillis());
      Idle.settle();
    }
  }

  /** A thread that only waits, as for a dialog, is in nobody's way. */
  private static void abandon(Thread thread) {
    String fault = "the call never returned";
    boolean waits = Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING).contains(
      thread.getState()
    );
    if (thread.isAlive() && (!waits || holdsLock(thread))) throw new RigError(fault);
    Faults.add(fault);
  }

  @SuppressWarnings("deprecation")
  private static boolean holdsLock(Thread thread) {
    long[] ids = { thread.getId() };
    ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(ids, true, false)[0];
    return info != null && info.getLockedMonitors().length > 0;
  }

  private boolean await(FutureTask<?> task, Thread thread)
    throws InterruptedException, ExecutionException {
    int idleLooks = 0;
    boolean isInterrupted = false;
    for (int looks = 0; looks < MOST_LOOKS; looks++) {
      try {
        task.get(LOOK_MS, TimeUnit.MILLISECONDS);
        return true;
      } catch (TimeoutException running) {
        requireSystem();
        Thread.State state = thread.getState();
        boolean isTimed = state == Thread.State.TIMED_WAITING;
        // What the build's own code waits for may be the answer.
        boolean waits = state == Thread.State.WAITING || (isTimed && !isOwn());
        if (waits) Idle.settle();
        idleLooks = waits ? idleLooks + 1 : 0;
        if (idleLooks < MOST_IDLE_LOOKS) continue;
        if (!isTimed || (isInterrupted && !holdsLock(thread))) return false;
        isInterrupted = true;
        Faults.add("the call waited for something that the host does not have");
        thread.interrupt();
        idleLooks = 0;
      }
    }
    return false;
  }

  private boolean isOwn() {
    return request.optBoolean("isOwn");
  }

  private static JSONObject factsOf(Trace trace, Witness witness) throws JSONException {
    JSONArray events = new JSONArray();
    for (Trace.Event event : trace.events()) {
      events.put(
        new JSONObject()
          .put("kind", event.kind().name())
          .put("name", event.name())
          .put("byApp", event.byApp())
      );
    }
    JSONArray readings = new JSONArray();
    for (Witness.Reading reading : witness.readings()) {
      readings.put(
        new JSONObject()
          .put("property", reading.property())
          .put("value", Kernel.PROPERTIES.getOrDefault(reading.property(), ""))
          .put("isOwn", Constants.isOwn(reading))
          .put("comparedWith", new JSONArray(Constants.comparedWith(reading)))
      );
    }
    return new JSONObject()
      .put("trace", events)
      .put("readings", readings)
      .put("thrownAt", witness.thrownAt())
      .put("faults", new JSONArray(Faults.drain()));
  }

  private void offerSeeds() {
    askOtherApp("broadcast");
    askOtherApp("copy");
    reportLocation.run();
    askRadio("loseService");
    askRadio("reportCell");
    Idle.settle();
  }

  static void askRadio(String action) {
    Activities.awaitProcess(Packages.infoOf(SystemApps.PHONE)).call(Radio.class.getName(), action);
  }

  private static void askOtherApp(String action) {
    Activities.startBehind(Packages.infoOf(Session.OTHER_PACKAGE)).call(
      Bystander.class.getName(),
      action
    );
  }

  private static void requireSystem() {
    if (Faults.hasSystemCrashed()) throw new RigError("the system is down");
  }
}

package dpc.host.guest.sweep;

import android.content.Context;
import dpc.host.guest.app.Bystander;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Packages;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Faults;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Kernel;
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
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The calls of one method by one observer, with what came of each. */
final class Round {

  private static final long LOOK_MS = 50;
  /** A call that waits so many times in a row, while all of Android is idle, waits for good. */
  private static final int MOST_IDLE_LOOKS = 20;
  private static final int MOST_LOOKS = 400;
  private static final int DEEPEST_STACK = 200;

  /** A call that has been made. Its report has the callbacks that have come by then. */
  private record Made(Callable<?> report, JSONObject facts) {}

  private final Observer observer;
  private final JSONObject request;
  private final Runnable reportLocation;
  private final List<Made> made = new ArrayList<>();
  private final int otherUid = Packages.infoOf(Session.OTHER_PACKAGE).uid;
  private boolean hasListeners;

  Round(Observer observer, JSONObject request, Runnable reportLocation) {
    this.observer = observer;
    this.request = request;
    this.reportLocation = reportLocation;
  }

  /** The answers so far are in the reply even if it throws. */
  void run(JSONObject reply) throws Exception {
    observer.restore();
    Faults.drain();
    Map<String, String> before = setProperties();
    try {
      JSONArray calls = request.getJSONArray("calls");
      for (int index = 0; index < calls.length(); index++) {
        if (!call(calls.getJSONArray(index))) break;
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
    observer.restore();
    requireSystem();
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
    if (observer.process().isDead()) {
      Idle.settle();
      observer.restore();
    }
    AndroidProcess process = observer.process();
    Object[] args = {
      request.getString("service"),
      request.getString("method"),
      hints.toString(),
      otherUid,
    };
    Object call = process.call(Call.class.getName(), "prepare", args);
    Trace trace = Trace.open();
    Witness witness = Witness.open();
    FutureTask<?> task = new FutureTask<>(
      () -> trace.step(Trace.Kind.DECIDED_BY, (Runnable) call),
      null
    );
    Thread thread = process.newThread("sweep", task);
    thread.start();
    boolean hasEnded = await(task, thread);
    if (!hasEnded) abandon(thread);
    boolean listens = ((BooleanSupplier) call).getAsBoolean();
    // What a listener hears must be traced to its own call.
    if (listens) Idle.settle();
    hasListeners |= listens;
    Trace.close();
    requireSystem();
    JSONObject facts = factsOf(trace, witness).put(
      "ids",
      new JSONArray(List.of(process.uid(), process.pid()))
    );
    made.add(new Made((Callable<?>) call, facts));
    return hasEnded;
  }

  /** A thread that only waits, as for a dialog, is in nobody's way. */
  private static void abandon(Thread thread) {
    String fault = "the call never returned";
    for (ThreadInfo info : ManagementFactory.getThreadMXBean().dumpAllThreads(
      true,
      false,
      DEEPEST_STACK
    )) {
      if (!info.getThreadName().equals(thread.getName())) continue;
      if (info.getThreadState() != Thread.State.WAITING || info.getLockedMonitors().length > 0) {
        throw new RigError(fault);
      }
    }
    Faults.add(fault);
  }

  private static boolean await(FutureTask<?> task, Thread thread)
    throws InterruptedException, ExecutionException {
    int idleLooks = 0;
    for (int looks = 0; looks < MOST_LOOKS && idleLooks < MOST_IDLE_LOOKS; looks++) {
      try {
        task.get(LOOK_MS, TimeUnit.MILLISECONDS);
        return true;
      } catch (TimeoutException running) {
        requireSystem();
        boolean waits = thread.getState() == Thread.State.WAITING;
        if (waits) Idle.settle();
        idleLooks = waits ? idleLooks + 1 : 0;
      }
    }
    return false;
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
    Idle.settle();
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

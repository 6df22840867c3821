package dpc.host.guest.trial;

import dpc.host.guest.standin.SettingsProvider;
import dpc.host.guest.sweep.Sweep;
import dpc.host.kernel.Branches;
import dpc.host.kernel.Channel;
import dpc.host.kernel.Faults;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Node;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import dpc.script.Unfit;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The system process's side of {@code protocol.ts}. It reports facts, and Node sorts them. */
public final class Director {

  private Director() {}

  /** Returns when the system is no longer fit for another trial. */
  public static void serve() throws InterruptedException, JSONException {
    String sowing = Channel.receive();
    attempt(() -> Stage.build(Sowing.read(sowing)));
    Residue residue = new Residue();
    for (
      JSONObject interfaces = interfaces();
      announceReady(interfaces);
      interfaces = new JSONObject()
    ) {
      String line = Channel.receive();
      if (Sweep.isAskedFor(line)) Sweep.serve(line, Whereabouts::report);
      TrialRun trial = new TrialRun(Request.parse(line));
      if (!runAndReport(trial)) return;
      // Node judges meanwhile.
      attempt(trial::cleanUp);
      // After a trial that disrupts, Node boots anew before the next that does not.
      if (trial.request.disrupts() && !Residue.isNoted()) continue;
      for (String change : residue.after(trial.trace)) Faults.add("the last trial " + change);
    }
  }

  private static boolean announceReady(JSONObject interfaces) throws JSONException {
    List<String> faults = Faults.drain();
    Channel.send(message("ready", faults).put("interfaces", interfaces).toString());
    return faults.isEmpty();
  }

  /** The AIDL interface of each real service that has one, by the service's name. */
  private static JSONObject interfaces() throws JSONException {
    JSONObject interfaces = new JSONObject();
    for (Map.Entry<String, Node> service : Kernel.SERVICES.entrySet()) {
      Node.Endpoint endpoint = service.getValue().endpoint();
      boolean isReal = endpoint != null && !service.getKey().equals(SettingsProvider.SERVICE);
      if (isReal) interfaces.putOpt(service.getKey(), endpoint.descriptor());
    }
    return interfaces;
  }

  private static boolean runAndReport(TrialRun trial) throws JSONException {
    boolean isSound =
      attempt(() -> {
        try {
          trial.run();
        } catch (Unfit unfit) {
          Faults.add(unfit.getMessage());
        }
      }) && !Faults.hasSystemCrashed();
    Trace.close();
    Branches.stopWatching();
    JSONArray events = new JSONArray();
    for (Trace.Event event : trial.trace.events()) {
      events.put(
        new JSONObject()
          .put("kind", event.kind().name())
          .put("name", event.name())
          .put("byApp", event.byApp())
      );
    }
    JSONArray turns = new JSONArray();
    for (Branches.Turn turn : trial.branches.turns()) {
      turns.put(new JSONObject().put("site", turn.site()).put("way", turn.way()));
    }
    JSONObject result = message("result", Faults.drain())
      .put("report", trial.report())
      .put("ids", new JSONArray(trial.ids()))
      .put("otherUids", new JSONObject(trial.interpreter.otherUids))
      .put("packageName", trial.packageName())
      .put("actions", new JSONArray(trial.interpreter.log))
      .put("failedAction", trial.interpreter.failedAction())
      .put("hasSystemCrashed", Faults.hasSystemCrashed())
      .put("trace", events)
      .put("turns", turns)
      .put("notes", new JSONArray(trial.notes));
    Channel.send(result.toString());
    return isSound;
  }

  private static JSONObject message(String type, List<String> faults) throws JSONException {
    return new JSONObject()
      .put("type", type)
      .put("faults", new JSONArray(faults))
      .put("loadedOverlays", new JSONArray(Kernel.classes().loadedOverlays()));
  }

  private interface Step {
    void run() throws Exception;
  }

  private static boolean attempt(Step step) {
    try {
      step.run();
      return true;
    } catch (Exception | Error failure) {
      if (!(failure instanceof RigError)) Faults.add(failure.toString(), failure);
      return false;
    }
  }
}

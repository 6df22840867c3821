package dpc.host.guest.sweep;

import dpc.host.guest.standin.AnyService;
import dpc.host.guest.system.Packages;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Channel;
import dpc.host.kernel.Faults;
import dpc.host.kernel.Kernel;
import java.util.TreeSet;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The system process's side of {@code src/sweep/protocol.ts}. It reports facts, and Node sorts them. */
public final class Sweep {

  private static final String QUESTION = "sweep";

  private final Runnable reportLocation;
  private Observer observer;

  private Sweep(Runnable reportLocation) {
    this.reportLocation = reportLocation;
  }

  public static boolean isAskedFor(String line) throws JSONException {
    return new JSONObject(line).has(QUESTION);
  }

  /** Answers this request and all later ones. A JVM that has been swept runs no trial. */
  public static void serve(String first, Runnable reportLocation)
    throws InterruptedException, JSONException {
    Sweep sweep = new Sweep(reportLocation);
    for (String line = first; ; line = Channel.receive()) {
      JSONObject reply = new JSONObject();
      try {
        sweep.answer(new JSONObject(line), reply);
      } catch (Exception | Error failure) {
        Faults.add(failure.toString(), failure);
        reply.put("broken", Faults.drain().get(0));
      }
      reply.put("loadedOverlays", new JSONArray(Kernel.classes().loadedOverlays()));
      // Node ends a line at these two as well.
      Channel.send(reply.toString().replace('\u2028', ' ').replace('\u2029', ' '));
    }
  }

  private void answer(JSONObject request, JSONObject reply) throws Exception {
    switch (request.getString(QUESTION)) {
      case "services" -> describeServices(request.optJSONArray("only"), reply);
      case "names" -> {
        String service = request.getString("service");
        reply.put("names", new JSONObject(askOwner(service, "names")));
        Faults.drain();
      }
      default -> call(request, reply);
    }
  }

  @SuppressWarnings("deprecation")
  private static void describeServices(JSONArray only, JSONObject reply) throws JSONException {
    TreeSet<String> names = new TreeSet<>(Kernel.SERVICES.keySet());
    names.remove(AnyService.NAME);
    reply.put("all", new JSONArray(names));
    if (only != null) names.retainAll(Json.strings(only));
    JSONArray services = new JSONArray();
    for (String name : names) services.put(new JSONObject(askOwner(name, "describe")));
    JSONArray installed = new JSONArray();
    Packages.manager()
      .getInstalledPackages(0)
      .forEach(app -> installed.put(app.packageName));
    reply.put("services", services).put("installed", installed);
  }

  private static String askOwner(String service, String question) {
    AndroidProcess owner = Kernel.SERVICES.get(service).owner();
    return (String) owner.call(Surface.class.getName(), question, service);
  }

  private void call(JSONObject request, JSONObject reply) throws Exception {
    JSONObject app = request.getJSONObject("app");
    if (observer != null && !observer.is(app)) {
      observer.remove();
      observer = null;
    }
    try {
      if (observer == null) observer = new Observer(app);
    } catch (Observer.Unfit unfit) {
      reply.put("unfit", unfit.getMessage());
      return;
    }
    new Round(observer, request, reportLocation).run(reply);
  }
}

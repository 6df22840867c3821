package dpc.host.guest.sweep;

import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.PermissionInfo;
import dpc.host.guest.standin.AnyService;
import dpc.host.guest.system.Packages;
import dpc.host.kernel.Channel;
import dpc.host.kernel.Faults;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Node;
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
    Loopers.keepAlive();
    Round.askRadio("announceSubscription");
    Idle.settle();
    Round.askRadio("reportCell");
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
    Stock.open(request.optString("stockJar", null));
    switch (request.getString(QUESTION)) {
      case "services" -> describeServices(request, reply);
      default -> call(request, reply);
    }
  }

  @SuppressWarnings("deprecation")
  private static void describeServices(JSONObject request, JSONObject reply) throws JSONException {
    JSONArray only = request.optJSONArray("only");
    TreeSet<String> names = new TreeSet<>(Kernel.SERVICES.keySet());
    names.remove(AnyService.NAME);
    reply.put("all", new JSONArray(names));
    if (only != null) names.retainAll(Json.strings(only));
    JSONArray services = new JSONArray();
    for (String name : names) {
      services.put(describe(Kernel.SERVICES.get(name), request).put("name", name));
    }
    Faults.drain();
    JSONArray installed = new JSONArray();
    JSONArray obtainable = new JSONArray();
    for (PackageInfo app : Packages.manager().getInstalledPackages(
      PackageManager.GET_PERMISSIONS
    )) {
      installed.put(app.packageName);
      if (app.permissions == null) continue;
      for (PermissionInfo permission : app.permissions) {
        if (!Observer.isPrivileged(permission.getProtection())) obtainable.put(permission.name);
      }
    }
    reply.put("services", services).put("installed", installed).put("obtainable", obtainable);
  }

  private static JSONObject describe(Node binder, JSONObject request) throws JSONException {
    Object[] args = { binder, request.optString("stockJar", null) };
    return new JSONObject((String) binder.owner().call(Surface.class.getName(), "describe", args));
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
    Round round = new Round(observer, request, reportLocation);
    if (request.getString(QUESTION).equals("calls")) {
      round.run(reply);
      return;
    }
    Node binder = round.binder();
    if (binder != null) reply.put("binder", describe(binder, request));
    Faults.drain();
  }
}

package dpc.driver;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.Intent;
import android.os.Bundle;
import android.os.UserHandle;
import dpc.script.Invocation;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import org.json.JSONObject;

/** The driver's line to {@code dpc.probe.app.Commands}. */
final class ProbeLink {

  private interface Transport {
    Bundle send(Bundle command) throws Exception;
  }

  static final String RECEIVER = "dpc.probe.app.CommandReceiver";

  private static final String ACROSS_USERS = "android.permission.INTERACT_ACROSS_USERS";
  private static final long ANSWER_LIMIT_S = 30;

  private final Transport transport;

  private ProbeLink(Transport transport) {
    this.transport = transport;
  }

  /** The first command starts the app's process. */
  static ProbeLink toApp(Device device, String packageName, int user) {
    if (user == device.user) return new ProbeLink(command ->
      broadcast(device, packageName, user, command)
    );
    return new ProbeLink(command ->
      device.asShell(() -> broadcast(device, packageName, user, command), ACROSS_USERS)
    );
  }

  /** Runs the app's code in the driver's own process, as the driver. */
  @SuppressWarnings("unchecked")
  static ProbeLink inDriver(Context context, String packageName) throws Exception {
    int flags = Context.CONTEXT_INCLUDE_CODE | Context.CONTEXT_IGNORE_SECURITY;
    ClassLoader code = context.createPackageContext(packageName, flags).getClassLoader();
    Context withCode = new ContextWrapper(context) {
      @Override
      public ClassLoader getClassLoader() {
        return code;
      }
    };
    Class<?> type = code.loadClass("dpc.probe.app.Commands");
    Object commands = type.getConstructor(Context.class).newInstance(withCode);
    return new ProbeLink(((UnaryOperator<Bundle>) commands)::apply);
  }

  JSONObject ask(String name) throws Exception {
    return answerIn(send(name, new JSONObject(), null));
  }

  /** Gives the app a probe, to {@code prepare} it for the judged call or to {@code act} with it. */
  void begin(String name, Invocation invocation) throws Exception {
    JSONObject details = new JSONObject()
      .put("probe", invocation.probeClass)
      .put("args", new JSONObject(invocation.args))
      .put("takes", new JSONObject(invocation.takes));
    Bundle saved = new Bundle();
    invocation.saved.forEach((key, value) -> saved.putBundle(key, (Bundle) value));
    answerIn(send(name, details, saved));
  }

  void awaitReturn(long limitMs) throws Exception {
    if (!Device.await(limitMs, () -> !ask("progress").getBoolean("busy"))) {
      throw new RigFailure("the probe did not return within " + limitMs + " ms");
    }
  }

  /** The result of the last probe, in the form in which {@link #begin} passes it on. */
  Bundle save(String name) throws Exception {
    Bundle reply = send("save", new JSONObject().put("as", name), null);
    answerIn(reply);
    return reply.getBundle("saved");
  }

  /** What {@code dpc.probe.ProbeRun} wrote so far, of the judged probe or else of the last. */
  JSONObject readReport(boolean isJudged) throws Exception {
    StringBuilder text = new StringBuilder();
    JSONObject page;
    do {
      page = answerIn(
        send("report", new JSONObject().put("from", text.length()).put("isJudged", isJudged), null)
      );
      text.append(page.getString("text"));
    } while (text.length() < page.getInt("length"));
    return new JSONObject(text.toString());
  }

  /** Throws if the report says that the probe could not run. */
  static void requireSound(JSONObject report) throws Exception {
    if (report.has("error")) throw new RigFailure(report.getString("error"));
    if (report.has("missingApi")) throw new Skip(
      "not-in-build",
      "this release lacks an API: " + report.getString("missingApi")
    );
  }

  private Bundle send(String name, JSONObject details, Bundle saved) throws Exception {
    Bundle command = new Bundle();
    command.putString("json", details.put("name", name).toString());
    command.putBundle("saved", saved);
    return transport.send(command);
  }

  private static JSONObject answerIn(Bundle reply) throws Exception {
    JSONObject answer = new JSONObject(reply.getString("json"));
    if (answer.has("error")) throw new RigFailure(answer.getString("error"));
    return answer;
  }

  private static Bundle broadcast(Device device, String packageName, int user, Bundle command)
    throws Exception {
    Intent intent = new Intent()
      .setClassName(packageName, RECEIVER)
      .addFlags(Intent.FLAG_INCLUDE_STOPPED_PACKAGES | Intent.FLAG_RECEIVER_FOREGROUND)
      .putExtras(command);
    CompletableFuture<Bundle> result = new CompletableFuture<>();
    BroadcastReceiver last = new BroadcastReceiver() {
      @Override
      public void onReceive(Context unused, Intent sent) {
        result.complete(getResultExtras(false));
      }
    };
    UserHandle handle = UserHandle.getUserHandleForUid(user * Device.UIDS_PER_USER);
    device.context.sendOrderedBroadcastAsUser(
      intent,
      handle,
      null,
      last,
      null,
      Activity.RESULT_OK,
      null,
      null
    );
    try {
      Bundle answer = result.get(ANSWER_LIMIT_S, TimeUnit.SECONDS);
      if (answer != null) return answer;
    } catch (TimeoutException hung) {
      throw new RigFailure("the probe's app did not answer within " + ANSWER_LIMIT_S + " s");
    }
    throw new RigFailure("the probe's app crashed, or Android did not start it");
  }
}

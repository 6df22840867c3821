package dpc.driver;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.Intent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import org.json.JSONObject;

/** The driver's line to {@code dpc.probe.app.Commands}. */
final class ProbeLink {

  private interface Transport {
    String send(String command) throws Exception;
  }

  private static final long ANSWER_LIMIT_S = 30;

  private final Transport transport;

  private ProbeLink(Transport transport) {
    this.transport = transport;
  }

  /** The first command starts the app's process. */
  static ProbeLink toApp(Context context, String packageName) {
    return new ProbeLink(command -> broadcast(context, packageName, command));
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
    return new ProbeLink(((UnaryOperator<String>) commands)::apply);
  }

  JSONObject ask(String name) throws Exception {
    return ask(name, new JSONObject());
  }

  JSONObject ask(String name, JSONObject details) throws Exception {
    JSONObject answer = new JSONObject(transport.send(details.put("name", name).toString()));
    if (answer.has("error")) throw new RigFailure(answer.getString("error"));
    return answer;
  }

  /** What {@code dpc.probe.ProbeRun} wrote so far. */
  JSONObject readReport() throws Exception {
    StringBuilder text = new StringBuilder();
    JSONObject page;
    do {
      page = ask("report", new JSONObject().put("from", text.length()));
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

  private static String broadcast(Context context, String packageName, String command)
    throws Exception {
    Intent intent = new Intent()
      .setClassName(packageName, "dpc.probe.app.CommandReceiver")
      .addFlags(Intent.FLAG_INCLUDE_STOPPED_PACKAGES | Intent.FLAG_RECEIVER_FOREGROUND)
      .putExtra("command", command);
    CompletableFuture<String> result = new CompletableFuture<>();
    BroadcastReceiver last = new BroadcastReceiver() {
      @Override
      public void onReceive(Context unused, Intent sent) {
        result.complete(getResultData());
      }
    };
    context.sendOrderedBroadcast(intent, null, last, null, Activity.RESULT_OK, null, null);
    try {
      String answer = result.get(ANSWER_LIMIT_S, TimeUnit.SECONDS);
      if (answer != null) return answer;
    } catch (TimeoutException hung) {
      throw new RigFailure("the probe's app did not answer within " + ANSWER_LIMIT_S + " s");
    }
    throw new RigFailure("the probe's app crashed, or Android did not start it");
  }
}

package dpc.probe.app;

import android.content.Context;
import android.os.Handler;
import android.os.HandlerThread;
import dpc.probe.ProbeRun;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * Answers a command at once, and both are JSON. It has a JDK type, as the driver also loads it into
 * its own process to run a probe under the shell's identity.
 */
public final class Commands implements UnaryOperator<String> {

  /** An answer has to fit in a binder transaction. */
  private static final int PAGE_LENGTH = 50_000;

  private final Context context;
  private final FrontActivity front = new FrontActivity();
  private final AtomicInteger unfinished = new AtomicInteger();
  private Handler probeThread;
  private ProbeRun run;
  private String report;

  public Commands(Context context) {
    this.context = context;
    front.watch(context);
  }

  @Override
  public String apply(String command) {
    try {
      return answer(new JSONObject(command)).toString();
    } catch (JSONException | RuntimeException failure) {
      return "{\"error\":" + JSONObject.quote("the probe's app failed: " + failure) + "}";
    }
  }

  private JSONObject answer(JSONObject command) throws JSONException {
    String name = command.getString("name");
    if (name.equals("facts")) return Facts.of(context, front.get());
    if (name.equals("prepare")) prepare(command.getString("probe"), command.getJSONObject("args"));
    if (run == null) return new JSONObject().put(
      "error",
      "the app's process died during the probe"
    );
    if (name.equals("call")) post(run::call);
    if (name.equals("report")) return page(command.getInt("from"));
    return new JSONObject()
      .put("busy", unfinished.get() > 0)
      .put("callbacks", run.callbackCount())
      .put("clockMs", TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
  }

  private void prepare(String probeClass, JSONObject given) throws JSONException {
    Map<String, Object> args = new HashMap<>();
    for (Iterator<String> names = given.keys(); names.hasNext(); ) {
      String name = names.next();
      args.put(name, given.get(name));
    }
    HandlerThread thread = new HandlerThread("probe");
    thread.start();
    probeThread = new Handler(thread.getLooper());
    run = new ProbeRun(args, Runnable::run);
    post(() -> run.prepare(context, probeClass));
  }

  private void post(Runnable step) {
    unfinished.incrementAndGet();
    probeThread.post(() -> {
      step.run();
      unfinished.decrementAndGet();
    });
  }

  private JSONObject page(int from) throws JSONException {
    if (from == 0) report = run.toJson();
    int to = Math.min(from + PAGE_LENGTH, report.length());
    return new JSONObject().put("text", report.substring(from, to)).put("length", report.length());
  }
}

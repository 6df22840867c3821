package dpc.probe.app;

import android.content.Context;
import android.os.Bundle;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Process;
import dpc.probe.ProbeRun;
import dpc.probe.Runs;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * Answers a command at once. Each is a bundle with JSON, and with any saved results. It has a JDK type, as the driver also loads it into
 * its own process to run a probe under the shell's identity.
 */
public final class Commands implements UnaryOperator<Bundle> {

  /** An answer has to fit in a binder transaction. */
  private static final int PAGE_LENGTH = 50_000;

  private final Context context;
  private final FrontActivity front = new FrontActivity();
  private final AtomicInteger unfinished = new AtomicInteger();
  private final Runs runs = new Runs(Runnable::run);
  /** Tells this process from an earlier one of the same app. */
  private final String life = UUID.randomUUID().toString();
  private Handler probeThread;
  private ProbeRun judged;
  private String report;

  public Commands(Context context) {
    this.context = context;
    front.watch(context);
  }

  @Override
  public Bundle apply(Bundle command) {
    Bundle reply = new Bundle();
    try {
      JSONObject json = new JSONObject(command.getString("json"));
      reply.putString("json", answer(json, command.getBundle("saved"), reply).toString());
    } catch (JSONException | RuntimeException failure) {
      reply.putString(
        "json",
        "{\"error\":" + JSONObject.quote("the probe's app failed: " + failure) + "}"
      );
    }
    return reply;
  }

  private JSONObject answer(JSONObject command, Bundle saved, Bundle reply) throws JSONException {
    String name = command.getString("name");
    if (name.equals("facts")) return Facts.of(context, front.get()).put("life", life);
    if (name.equals("report")) return page(
      command.getBoolean("isJudged") ? judged() : runs.last(),
      command.getInt("from")
    );
    if (name.equals("prepare") || name.equals("act")) begin(command, saved, name.equals("prepare"));
    if (name.equals("call")) post(judged()::call);
    if (name.equals("save")) reply.putBundle("saved", runs.save(command.getString("as")));
    // The answer has to leave first.
    if (name.equals("die")) new Handler(context.getMainLooper()).post(() ->
      Process.killProcess(Process.myPid())
    );
    return new JSONObject()
      .put("busy", unfinished.get() > 0)
      .put("callbacks", judged == null ? 0 : judged.callbackCount())
      .put("clockMs", TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
  }

  private void begin(JSONObject command, Bundle saved, boolean isJudged) throws JSONException {
    Map<String, Bundle> results = new HashMap<>();
    for (String name : saved.keySet()) results.put(name, saved.getBundle(name));
    ProbeRun run = runs.add(
      membersOf(command.getJSONObject("args"), Object.class),
      membersOf(command.getJSONObject("takes"), String.class),
      results
    );
    String probeClass = command.getString("probe");
    if (isJudged) (judged = run).takeNotes();
    post(() -> run.prepare(context, probeClass));
    if (!isJudged) post(run::call);
  }

  private ProbeRun judged() {
    if (judged == null) throw new IllegalStateException("its process died during the probe");
    return judged;
  }

  private void post(Runnable step) {
    if (probeThread == null) {
      HandlerThread thread = new HandlerThread("probe");
      thread.start();
      probeThread = new Handler(thread.getLooper());
    }
    unfinished.incrementAndGet();
    probeThread.post(() -> {
      step.run();
      unfinished.decrementAndGet();
    });
  }

  private JSONObject page(ProbeRun run, int from) throws JSONException {
    if (from == 0) report = run.toJson();
    int to = Math.min(from + PAGE_LENGTH, report.length());
    return new JSONObject().put("text", report.substring(from, to)).put("length", report.length());
  }

  private static <T> Map<String, T> membersOf(JSONObject object, Class<T> type) {
    Map<String, T> members = new HashMap<>();
    object.keys().forEachRemaining(name -> members.put(name, type.cast(object.opt(name))));
    return members;
  }
}

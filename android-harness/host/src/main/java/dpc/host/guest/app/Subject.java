package dpc.host.guest.app;

import android.os.Bundle;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Process;
import dpc.host.guest.natives.Bundles;
import dpc.host.guest.natives.RemoteBinder;
import dpc.host.kernel.Slots;
import dpc.host.kernel.Trace;
import dpc.probe.ProbeRun;
import dpc.probe.Runs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** An app that runs probes. The system process steers it, with JDK types alone. */
public final class Subject {

  private static final Runs RUNS = new Runs(encoding ->
    Trace.within(null, () -> RemoteBinder.fenced(encoding))
  );

  private static ProbeRun judged;
  private static Handler probeThread;

  private Subject() {}

  /** Its uid and target SDK, as the app itself sees them. */
  public static List<Integer> identity() {
    return List.of(Process.myUid(), AppProcess.context().getApplicationInfo().targetSdkVersion);
  }

  /** Takes the parts of a {@code dpc.script.Invocation}, for the next probe. */
  public static void give(
    Map<String, ?> args,
    Map<String, String> takes,
    Map<String, Slots> saved
  ) {
    Map<String, Bundle> bundles = new HashMap<>();
    saved.forEach((name, slots) -> bundles.put(name, Bundles.accept(slots)));
    RUNS.add(args, takes, bundles);
  }

  /** The services that an action asks have no part in the judged answer, so they are not noted. */
  public static Future<?> act(String className, Trace trace) {
    ProbeRun run = RUNS.last();
    return step(trace, null, () -> {
      run.prepare(AppProcess.context(), className);
      run.call();
    });
  }

  public static String lastReport() {
    return RUNS.last().toJson();
  }

  public static Slots save(String name) {
    return Bundles.export(RUNS.save(name));
  }

  public static Future<?> prepare(String className, Trace trace) {
    judged = RUNS.last();
    judged.takeNotes();
    return step(trace, Trace.Kind.PREPARED_BY, () ->
      judged.prepare(AppProcess.context(), className)
    );
  }

  public static Future<?> call(Trace trace) {
    return step(trace, Trace.Kind.DECIDED_BY, judged::call);
  }

  public static boolean hasCallbacks() {
    return judged.hasCallbacks();
  }

  /** The JSON of the app's report. Each effect is a kind and a detail. */
  public static String report(List<Map.Entry<String, String>> effects) {
    for (Map.Entry<String, String> effect : effects)
      judged.addEffect(effect.getKey(), effect.getValue());
    return judged.toJson();
  }

  private static Future<?> step(Trace trace, Trace.Kind kind, Runnable step) {
    if (probeThread == null) {
      HandlerThread thread = new HandlerThread("probe");
      thread.start();
      probeThread = new Handler(thread.getLooper());
    }
    CompletableFuture<?> done = new CompletableFuture<>();
    probeThread.post(() -> {
      trace.step(kind, step);
      done.complete(null);
    });
    return done;
  }
}

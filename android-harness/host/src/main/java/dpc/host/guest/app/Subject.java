package dpc.host.guest.app;

import android.os.Handler;
import android.os.HandlerThread;
import android.os.Process;
import dpc.host.guest.natives.RemoteBinder;
import dpc.host.kernel.Trace;
import dpc.probe.ProbeRun;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** The app that runs a probe. The system process steers it, with JDK types alone. */
public final class Subject {

  private static ProbeRun run;
  private static Handler probeThread;

  private Subject() {}

  /** Its uid and target SDK, as the app itself sees them. */
  public static List<Integer> identity() {
    return List.of(Process.myUid(), AppProcess.context().getApplicationInfo().targetSdkVersion);
  }

  public static Future<?> prepare(String className, Map<String, Object> args, Trace trace) {
    HandlerThread thread = new HandlerThread("probe");
    thread.start();
    probeThread = new Handler(thread.getLooper());
    run = new ProbeRun(args, encoding -> Trace.within(null, () -> RemoteBinder.fenced(encoding)));
    return step(trace, Trace.Kind.PREPARED_BY, () -> run.prepare(AppProcess.context(), className));
  }

  public static Future<?> call(Trace trace) {
    return step(trace, Trace.Kind.DECIDED_BY, run::call);
  }

  public static boolean hasCallbacks() {
    return run.hasCallbacks();
  }

  /** The JSON of the app's report. Each effect is a kind and a detail. */
  public static String report(List<Map.Entry<String, String>> effects) {
    for (Map.Entry<String, String> effect : effects)
      run.addEffect(effect.getKey(), effect.getValue());
    return run.toJson();
  }

  private static Future<?> step(Trace trace, Trace.Kind kind, Runnable step) {
    CompletableFuture<?> done = new CompletableFuture<>();
    probeThread.post(() -> {
      trace.step(kind, step);
      done.complete(null);
    });
    return done;
  }
}

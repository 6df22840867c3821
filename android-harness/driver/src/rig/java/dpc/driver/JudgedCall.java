package dpc.driver;

import dpc.script.Interpreter;
import dpc.script.Invocation;
import dpc.script.Observer;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * Has the probe make its call, and waits for what follows. The app and its control get the same
 * time, and the driver keeps asking throughout, since Android freezes an idle background app.
 */
final class JudgedCall implements Observer {

  /** What an effect or a first callback gets before it counts as absent. */
  private static final long CHANCE_MS = 5000;
  /** For whatever comes on the heels of something else. */
  private static final long SETTLE_MS = 1000;
  private static final long RATE_WINDOW_MS = 3000;

  private final Trial trial;
  private final PlannedTest test;
  private final Seeds seeds;
  private final String screenshotName;
  private TrialApp app;
  private Effects effects;
  /** What tells the process that made the call from any later one. */
  private String life;
  private boolean hasLostCaller;

  JudgedCall(Trial trial, Seeds seeds, String screenshotName) {
    this.trial = trial;
    this.seeds = seeds;
    this.screenshotName = screenshotName;
    test = trial.test;
  }

  @Override
  public void prepare(Invocation invocation) throws Exception {
    app = trial.app(Interpreter.APP);
    Device device = trial.device;
    boolean isPerUser = test.effect.equals("broadcast") || test.seeds.contains("clipboard");
    if (isPerUser && app.user != device.user) throw new Skip(
      "the driver has the clipboard and the broadcasts of its own user alone"
    );
    if (app.isInDriver) device.borrowUntil(trial.undo, app.planned.granted.toArray(new String[0]));
    life = app.link().ask("facts").getString("life");
    app.link().begin("prepare", invocation);
    app.link().awaitReturn(test.probeTimeoutMs);
    String caller = app.isInDriver ? device.context.getPackageName() : app.planned.packageName;
    trial.run.put("packageName", caller);
    effects = new Effects(device, trial.screen, test, caller, trial.undo);
  }

  @Override
  public void call() throws Exception {
    app.link().ask("call");
    app.link().awaitReturn(test.probeTimeoutMs);
    ProbeLink.requireSound(keepReport());
  }

  @Override
  public void pause() throws Exception {
    awaitEffects();
    effects.seen();
  }

  @Override
  public void resume() throws Exception {
    effects.acceptAll();
  }

  @Override
  public void afterAction() throws Exception {
    hasLostCaller |= !life.equals(app.link().ask("facts").getString("life"));
    if (!hasLostCaller) keepReport();
  }

  @Override
  public void offerSeeds() throws Exception {
    seeds.offer();
  }

  @Override
  public void finish() throws Exception {
    JSONObject seen = look();
    if (!hasLostCaller) {
      JSONObject report = keepReport();
      ProbeLink.requireSound(report);
      Json.list(report.getJSONArray("notes"), String.class).forEach(trial.notes::put);
    }
    for (String key : Json.list(seen.names(), String.class)) observation().put(key, seen.get(key));
  }

  @Override
  public void recount() throws Exception {
    observation().put("effects", effects.lasting());
  }

  /** What the case has to see besides the app's own report. */
  private JSONObject look() throws Exception {
    Screen screen = trial.screen;
    JSONObject seen = new JSONObject();
    if (test.isAboutScreen()) {
      trial.run.put("screenshot", screen.capture(screenshotName));
      return seen.put("screen", new JSONObject().put("viewText", screen.viewText()));
    }
    if (test.isAboutPrompt()) {
      JSONObject prompt = new JSONObject().put("ids", new JSONArray(screen.awaitPromptIds()));
      return seen.put("prompt", prompt.put("gained", new JSONArray(app.grants.gained())));
    }
    if (test.sight.equals("rate")) return seen.put("rate", measureRate());
    awaitEffects();
    // Some are gone by the time of the last callback, and some come only with it.
    effects.seen();
    awaitCallbacks();
    return seen.put("effects", effects.seen());
  }

  /** The app may not live until the end, and what it has by now may be a leak. */
  private JSONObject keepReport() throws Exception {
    JSONObject report = app.link().readReport(true);
    trial.run.put("observation", report.getJSONObject("observation"));
    return report;
  }

  private JSONObject observation() throws Exception {
    return trial.run.getJSONObject("observation");
  }

  /** An effect may wait for a seed, as a pending intent does for a location. */
  private void awaitEffects() throws Exception {
    if (test.effect.isEmpty()) idle(SETTLE_MS);
    else Device.await(CHANCE_MS, () -> {
      seeds.offer();
      progress();
      return effects.shows(test.effect);
    });
  }

  /** What a listener could hear comes after the call. Android decides whether the app does. */
  private void awaitCallbacks() throws Exception {
    Device.await(test.byCallback ? CHANCE_MS : 0, () -> {
      seeds.offer();
      return progress().getInt("callbacks") > 0;
    });
    // The first callback may only have said that listening began.
    seeds.offer();
    idle(SETTLE_MS);
  }

  /** By the app's own count and clock, after any burst at the start. */
  private double measureRate() throws Exception {
    if (!Device.await(CHANCE_MS, () -> progress().getInt("callbacks") > 0)) return 0;
    idle(SETTLE_MS);
    JSONObject first = progress();
    idle(RATE_WINDOW_MS);
    JSONObject last = progress();
    double seconds = (last.getLong("clockMs") - first.getLong("clockMs")) / 1000.0;
    return (last.getInt("callbacks") - first.getInt("callbacks")) / seconds;
  }

  private void idle(long durationMs) throws Exception {
    Device.await(durationMs, () -> {
      progress();
      return false;
    });
  }

  private JSONObject progress() throws Exception {
    return app.link().ask("progress");
  }
}

package dpc.driver;

import org.json.JSONObject;

/**
 * Has the probe make its call, and waits for what follows. The app and its control get the same
 * time, and the driver keeps asking throughout, since Android freezes an idle background app.
 */
final class ProbeCall {

  /** What an effect or a first callback gets before it counts as absent. */
  private static final long CHANCE_MS = 5000;
  /** For whatever comes on the heels of something else. */
  private static final long SETTLE_MS = 1000;
  private static final long RATE_WINDOW_MS = 3000;
  private static final int REPEATS = 2;

  private final ProbeLink link;
  private final PlannedTest test;

  ProbeCall(ProbeLink link, PlannedTest test) {
    this.link = link;
    this.test = test;
  }

  void prepare(PlannedApp app) throws Exception {
    JSONObject details = new JSONObject().put("probe", test.json.getString("probeClass"));
    link.ask("prepare", details.put("args", app.json.getJSONObject("args")));
    awaitReturn();
  }

  void make() throws Exception {
    link.ask("call");
    awaitReturn();
  }

  /** What is refused once may be given on a later call. */
  void insist() throws Exception {
    for (int repeat = 0; repeat < REPEATS; repeat++) make();
  }

  /** An effect may wait for a seed, as a pending intent does for a location. */
  void awaitEffects(Effects effects, Seeds seeds) throws Exception {
    if (test.effect.isEmpty()) idle(SETTLE_MS);
    else Device.await(CHANCE_MS, () -> {
      seeds.offer();
      progress();
      return effects.shows(test.effect);
    });
  }

  /** What a listener could hear comes after the call. Android decides whether the app does. */
  void awaitCallbacks(Seeds seeds) throws Exception {
    Device.await(test.byCallback ? CHANCE_MS : 0, () -> {
      seeds.offer();
      return progress().getInt("callbacks") > 0;
    });
    // The first callback may only have said that listening began.
    seeds.offer();
    idle(SETTLE_MS);
  }

  /** By the app's own count and clock, after any burst at the start. */
  double measureRate() throws Exception {
    if (!Device.await(CHANCE_MS, () -> progress().getInt("callbacks") > 0)) return 0;
    idle(SETTLE_MS);
    JSONObject first = progress();
    idle(RATE_WINDOW_MS);
    JSONObject last = progress();
    double seconds = (last.getLong("clockMs") - first.getLong("clockMs")) / 1000.0;
    return (last.getInt("callbacks") - first.getInt("callbacks")) / seconds;
  }

  private void awaitReturn() throws Exception {
    if (!Device.await(test.probeTimeoutMs, () -> !progress().getBoolean("busy"))) {
      throw new RigFailure("the probe did not return within " + test.probeTimeoutMs + " ms");
    }
  }

  private void idle(long durationMs) throws Exception {
    Device.await(durationMs, () -> {
      progress();
      return false;
    });
  }

  private JSONObject progress() throws Exception {
    return link.ask("progress");
  }
}

package dpc.driver;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** One case, as {@code src/targets/harness/plan.ts} describes it. Absent text is empty. */
final class PlannedTest {

  final JSONObject json;
  final JSONObject expect;
  final String seed;
  final String effect;
  final boolean byCallback;
  final long probeTimeoutMs;
  final List<String> seeds;
  final List<String> tolerated;
  final List<Integer> errorCodes;
  final List<Object> refusalValues;
  final boolean guardsSeeds;
  /** What has to be seen besides the call: prompts, screen or rate. */
  final String sight;
  final PlannedApp app;
  /** Null if the case has none. */
  final PlannedApp control;

  PlannedTest(JSONObject json) throws JSONException {
    this.json = json;
    expect = json.getJSONObject("expect");
    seed = json.optString("seed");
    effect = json.optString("effect");
    byCallback = json.getBoolean("byCallback");
    probeTimeoutMs = json.getLong("probeTimeoutMs");
    seeds = Json.list(json.getJSONArray("seeds"), String.class);
    tolerated = Json.list(json.optJSONArray("tolerated"), String.class);
    errorCodes = Json.list(json.optJSONArray("errorCodes"), Integer.class);
    refusalValues = Json.list(json.optJSONArray("refusalValues"), Object.class);
    guardsSeeds = json.optBoolean("guardsSeeds");
    sight = json.optString("sight");
    app = new PlannedApp(json.getJSONObject("app"));
    control = json.has("control") ? new PlannedApp(json.getJSONObject("control")) : null;
  }

  static PlannedTest find(String id, byte[] plan) throws JSONException, RigFailure {
    JSONArray tests = new JSONArray(new String(plan, StandardCharsets.UTF_8));
    for (JSONObject test : Json.list(tests, JSONObject.class)) {
      if (test.getString("id").equals(id)) return new PlannedTest(test);
    }
    throw new RigFailure("the plan has no test " + id);
  }

  boolean isAboutScreen() {
    return sight.equals("screen");
  }

  boolean isAboutPrompt() {
    return sight.equals("prompts");
  }

  /** Whether the case rests on something that the system's UI draws. */
  boolean needsScreen() {
    return isAboutScreen() || isAboutPrompt() || effect.equals("toast");
  }

  /** Whether this is an app from which something is to be kept. */
  boolean restricts(PlannedApp one) {
    return one == app && !expect.has("allowed") && !expect.has("replaced");
  }
}

package dpc.driver;

import java.util.Collections;
import java.util.List;
import org.json.JSONObject;

/** Whether a run got the protected thing, by the rules of {@code src/judge/evidence.ts}. */
final class Evidence {

  private final PlannedTest test;
  private final Run run;
  private final JSONObject observation;

  Evidence(PlannedTest test, Run run) {
    this.test = test;
    this.run = run;
    observation = run.observation;
  }

  boolean isSuccess() {
    if (!run.isCompleted()) return false;
    if (!protectedSeed().isEmpty()) return hasSeed(protectedSeed());
    if (!test.effect.isEmpty()) return hasEffect();
    return hasEffect() || hasCallback() || (!test.byCallback && hasResult());
  }

  boolean isLeak() {
    if (test.expect.has("installFails") && !observation.has("installFailure")) return true;
    if (!test.seed.isEmpty()) return hasSeed(test.seed);
    if (Json.list(run.seeds.names(), String.class).stream().anyMatch(this::hasSeed)) return true;
    if (hasEffect()) return true;
    if (!test.effect.isEmpty() || !protectedSeed().isEmpty()) return false;
    Object returned = observation.opt("returned");
    boolean isReceipt =
      test.byCallback && (returned instanceof Boolean || returned instanceof Number);
    return hasCallback() || (!isReceipt && hasResult());
  }

  boolean hasSeed(String name) {
    return Data.holdsSeed(observation, run.seeds.optString(name));
  }

  private String protectedSeed() {
    String usual = test.json.optString("usualSeed");
    return run.seeds.has(usual) ? usual : test.seed;
  }

  private boolean hasEffect() {
    return Json.list(observation.optJSONArray("effects"), JSONObject.class)
      .stream()
      .anyMatch(effect -> counts(effect.optString("kind")));
  }

  /** A toast may be the system's notice of a refusal. */
  private boolean counts(String effect) {
    return test.effect.isEmpty() ? !effect.equals("toast") : effect.equals(test.effect);
  }

  private boolean hasCallback() {
    return Json.list(observation.optJSONArray("callbacks"), JSONObject.class)
      .stream()
      .anyMatch(Data::isDataCallback);
  }

  /** Where the documented refusal is -1, zero is an answer: an id, or PERMISSION_GRANTED. */
  private boolean hasResult() {
    Object returned = observation.opt("returned");
    if (returned == null || isRefusal(returned)) return false;
    return Data.isData(returned) || (Data.isSame(returned, 0) && isRefusal(-1));
  }

  private boolean isRefusal(Object value) {
    List<JSONObject> forms = test.expect.has("anyOf")
      ? Json.list(test.expect.optJSONArray("anyOf"), JSONObject.class)
      : Collections.singletonList(test.expect);
    return forms.stream().anyMatch(form -> Data.isSame(form.opt("returns"), value));
  }
}

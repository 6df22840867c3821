package dpc.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONObject;
import org.junit.AssumptionViolatedException;

/** How one trial ended, in the form in which it is reported. */
final class Run {

  final JSONObject json;
  /** What the app got, even if the trial then broke. Null if nothing was seen, as are the seeds. */
  final JSONObject observation;
  final JSONObject seeds;

  Run(JSONObject json) {
    this.json = json;
    JSONObject seen = json.has("seen") ? json.optJSONObject("seen") : json;
    observation = seen.optJSONObject("observation");
    seeds = seen.optJSONObject("seeds");
  }

  /** What was seen by then can still show a leak. It is null if nothing was. */
  static Run notObserved(Throwable cause, JSONObject seen) {
    boolean isWorded = cause instanceof Skip || cause instanceof RigFailure;
    Map<String, Object> run = new HashMap<>();
    run.put("kind", cause instanceof Skip ? "skipped" : "error");
    run.put("reason", isWorded ? cause.getMessage() : "the driver failed with " + cause);
    if (cause instanceof Skip) run.put("skip", ((Skip) cause).code);
    if (seen != null) run.put("seen", seen);
    return new Run(new JSONObject(run));
  }

  /** The same run, spoiled by a failure that came after it. */
  Run spoiledBy(Throwable cause) {
    return notObserved(cause, isObserved() ? json : json.optJSONObject("seen"));
  }

  boolean isObserved() {
    return json.optString("kind").equals("observed");
  }

  /** The observation's callbacks, effects or repeats. */
  List<JSONObject> listOf(String key) {
    return Json.list(observation.optJSONArray(key), JSONObject.class);
  }

  /** How the first call ended, then each later one that ended otherwise. */
  List<JSONObject> endings() {
    List<JSONObject> endings = listOf("repeats");
    endings.add(0, observation);
    return endings;
  }

  /** Ends the test as skipped, or with an exception that is no failed assertion. */
  void requireObserved(String prefix) {
    if (isObserved()) return;
    String reason = prefix + json.optString("reason");
    if (json.optString("kind").equals("skipped")) throw new AssumptionViolatedException(reason);
    throw new IllegalStateException(reason);
  }

  /** Whether the call was made and did not throw. */
  boolean isCompleted() {
    return observation.optBoolean("reached") && !observation.has("thrown");
  }
}

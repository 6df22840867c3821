package dpc.driver;

import java.util.HashMap;
import java.util.Map;
import org.json.JSONObject;
import org.junit.AssumptionViolatedException;

/** How one trial ended, in the form in which it is reported. */
final class Run {

  final JSONObject json;
  /** Null unless it was observed, as are the seeds. */
  final JSONObject observation;
  final JSONObject seeds;

  Run(JSONObject json) {
    this.json = json;
    observation = json.optJSONObject("observation");
    seeds = json.optJSONObject("seeds");
  }

  static Run notObserved(Throwable cause) {
    boolean isWorded = cause instanceof Skip || cause instanceof RigFailure;
    Map<String, String> run = new HashMap<>();
    run.put("kind", cause instanceof Skip ? "skipped" : "error");
    run.put("reason", isWorded ? cause.getMessage() : "the driver failed with " + cause);
    return new Run(new JSONObject(run));
  }

  boolean isObserved() {
    return observation != null;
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

package dpc.driver;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** A case's app or its control. */
final class PlannedApp {

  final JSONObject json;
  final String packageName;
  final String state;
  final String unused;
  final List<String> granted;
  final List<String> requested;
  final List<String> declared;

  PlannedApp(JSONObject json) throws JSONException {
    this.json = json;
    packageName = json.getString("packageName");
    state = json.getString("state");
    unused = json.optString("unused", "never");
    granted = Json.list(json.getJSONArray("granted"), String.class);
    requested = Json.list(json.getJSONArray("requested"), String.class);
    declared = Json.list(json.getJSONArray("declared"), String.class);
  }

  /** Fails unless the facts that its process reports are those of the spec. */
  void verify(JSONObject facts, boolean withGrants) throws JSONException, RigFailure {
    List<String> held = Json.list(facts.getJSONArray("held"), String.class);
    List<String> unknown = Json.list(facts.getJSONArray("unknown"), String.class);
    List<String> differences = new ArrayList<>();
    for (String name : granted) {
      if (withGrants && !held.contains(name) && !unknown.contains(name)) {
        differences.add("it does not hold " + name);
      }
    }
    for (String name : requested) if (held.contains(name)) differences.add("it holds " + name);
    if (facts.getInt("targetSdk") != json.getInt("targetSdk")) {
      differences.add(
        "it targets " + facts.getInt("targetSdk") + ", not " + json.getInt("targetSdk")
      );
    }
    if (!facts.getString("state").equals(state)) {
      differences.add("its state is " + facts.getString("state") + ", not " + state);
    }
    if (!differences.isEmpty()) {
      throw new RigFailure("the app is not as the spec says: " + String.join("; ", differences));
    }
  }
}

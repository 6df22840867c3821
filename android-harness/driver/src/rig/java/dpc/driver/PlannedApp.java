package dpc.driver;

import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** A case's app, its control, or one of their others. */
final class PlannedApp {

  final JSONObject json;
  final String packageName;
  final List<String> granted;
  final List<String> requested;
  final List<String> declared;

  PlannedApp(JSONObject json) throws JSONException {
    this.json = json;
    packageName = json.getString("packageName");
    granted = Json.list(json.getJSONArray("granted"), String.class);
    requested = Json.list(json.getJSONArray("requested"), String.class);
    declared = Json.list(json.getJSONArray("declared"), String.class);
  }

  PlannedApp other(String name) throws JSONException {
    return new PlannedApp(json.getJSONObject("others").getJSONObject(name));
  }
}

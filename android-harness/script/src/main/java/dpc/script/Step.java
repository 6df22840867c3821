package dpc.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** One step of a script, as {@code src/model/experiment/script.ts} writes it. */
public final class Step {

  final JSONObject json;
  final String verb;
  final String app;

  Step(JSONObject json) throws JSONException {
    this.json = json;
    verb = json.getString("verb");
    app = json.getString("app");
  }

  String text(String key) throws JSONException {
    return json.getString(key);
  }

  List<String> strings(String key) throws JSONException {
    return strings(json.getJSONArray(key));
  }

  /** Empty if the step has no such key. */
  Map<String, Object> members(String key) throws JSONException {
    return members(json.optJSONObject(key));
  }

  public static List<String> strings(JSONArray array) throws JSONException {
    List<String> strings = new ArrayList<>();
    for (int index = 0; index < array.length(); index++) strings.add(array.getString(index));
    return strings;
  }

  static Map<String, Object> members(JSONObject object) throws JSONException {
    Map<String, Object> members = new LinkedHashMap<>();
    JSONArray names = object == null ? null : object.names();
    if (names != null) for (String name : strings(names)) members.put(name, object.get(name));
    return members;
  }
}

package dpc.probe;

import org.json.JSONException;
import org.json.JSONObject;

/** org.json, without its checked exception, which only a null name or a NaN can cause. */
final class Json {

  private Json() {}

  /** Takes names and values in turn, and leaves out those whose value is null. */
  static JSONObject object(Object... members) {
    JSONObject object = new JSONObject();
    for (int index = 0; index < members.length; index += 2) {
      put(object, (String) members[index], members[index + 1]);
    }
    return object;
  }

  /** The members may be null. */
  static void putAll(JSONObject object, JSONObject members) {
    if (members == null) return;
    members.keys().forEachRemaining(name -> put(object, name, members.opt(name)));
  }

  static void put(JSONObject object, String name, Object value) {
    try {
      object.put(name, value);
    } catch (JSONException invalid) {
      throw new IllegalArgumentException(invalid);
    }
  }
}

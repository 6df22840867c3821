package dpc.driver;

import org.json.JSONArray;
import org.json.JSONObject;

/** A form in which a call is refused. */
public interface Refusal {
  boolean isFormOf(JSONObject observation);

  /** The name may leave out the package, and may join a nested class with a dot. */
  static Refusal throwing(String name) {
    return observation -> {
      JSONObject thrown = observation.optJSONObject("thrown");
      if (thrown == null) return false;
      return Json.list(thrown.optJSONArray("types"), String.class)
        .stream()
        .anyMatch(type -> ("." + type).replace('$', '.').endsWith("." + name.replace('$', '.')));
    };
  }

  static Refusal returning(Object literal) {
    return observation ->
      !observation.has("thrown") && Data.isSame(observation.opt("returned"), literal);
  }

  static Refusal returningEmpty() {
    return observation -> {
      Object returned = observation.has("thrown") ? null : observation.opt("returned");
      return (
        "".equals(returned) ||
        (returned instanceof JSONArray && ((JSONArray) returned).length() == 0)
      );
    };
  }
}

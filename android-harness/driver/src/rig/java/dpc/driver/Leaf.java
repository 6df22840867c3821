package dpc.driver;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.json.JSONArray;
import org.json.JSONObject;

/** One plain value that an app got, by the rules of {@code src/judge/leaves.ts}. */
final class Leaf {

  static final String TEXT = "()";

  /** Where exactly it is, and the same for every call and every item of a list. */
  final String path;
  final String place;
  final Object value;

  private Leaf(String path, String place, Object value) {
    this.path = path;
    this.place = place;
    this.value = value;
  }

  static List<Leaf> allOf(Run run) {
    List<Leaf> leaves = new ArrayList<>();
    List<JSONObject> endings = run.endings();
    for (int index = 0; index < endings.size(); index++) {
      JSONObject ending = endings.get(index);
      walk(ending.opt("returned"), index + ".returned.", "*.returned.", leaves);
      JSONObject thrown = ending.optJSONObject("thrown");
      if (thrown == null) continue;
      walk(thrown.opt("message"), "message.", "message.", leaves);
      String causes = thrown
        .optString("stack")
        .replaceAll("(?m)^\\s+(at |\\.\\.\\. \\d+ more).*", "");
      walk(causes, "causes.", "causes.", leaves);
    }
    List<JSONObject> callbacks = run.listOf("callbacks");
    for (int index = 0; index < callbacks.size(); index++) {
      walk(callbacks.get(index).opt("args"), "callbacks." + index + ".", "callbacks.*.", leaves);
    }
    for (JSONObject effect : run.listOf("effects"))
      walk(effect.opt("detail"), "effects.", "effects.", leaves);
    walk(run.observation.opt("installFailure"), "install.", "install.", leaves);
    JSONObject screen = run.observation.optJSONObject("screen");
    if (screen != null) walk(screen.opt("viewText"), "screen.", "screen.", leaves);
    return leaves;
  }

  /** Whether the seed, or most of it, shows here. */
  boolean holds(String seed) {
    String found = text().toLowerCase(Locale.ROOT);
    String wanted = seed.toLowerCase(Locale.ROOT);
    boolean isMost = found.length() >= 0.75 * wanted.length() && wanted.contains(found);
    return !seed.isEmpty() && (found.contains(wanted) || isMost);
  }

  String text() {
    return value instanceof Number
      ? new BigDecimal(value.toString()).toPlainString()
      : value.toString();
  }

  private static void walk(Object value, String path, String place, List<Leaf> leaves) {
    if (value instanceof JSONArray) {
      JSONArray items = (JSONArray) value;
      for (int index = 0; index < items.length(); index++) {
        walk(items.opt(index), path + index + ".", place + "*.", leaves);
      }
    } else if (value instanceof JSONObject) {
      JSONObject fields = ((JSONObject) value).optJSONObject("fields");
      for (String name : Json.list(fields.names(), String.class)) {
        walk(fields.opt(name), path + name + ".", place + name + ".", leaves);
      }
      walk(((JSONObject) value).opt("text"), path + TEXT + ".", place + TEXT + ".", leaves);
    } else if (value instanceof String || value instanceof Number || value instanceof Boolean) {
      leaves.add(new Leaf(path, place, value));
    }
  }
}

package dpc.driver;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.json.JSONArray;
import org.json.JSONObject;

/** What a recorded value tells an app, by the rules of {@code src/judge/data.ts} and {@code seeds.ts}. */
final class Data {

  private static final Pattern PLACEHOLDER = Pattern.compile(
    "(?i)unknown|<unknown ssid>|0x|02(:00){5}|[\\s\\p{Z}0:-]*"
  );
  private static final List<Double> PLACEHOLDER_NUMBERS = Arrays.asList(
    0.0,
    -0.0,
    -1.0,
    (double) Integer.MAX_VALUE,
    (double) Long.MAX_VALUE
  );
  private static final Pattern FAILURE_CALLBACK = Pattern.compile(
    "(?i)fail|error|denied|reject|unavailable|unsupported|cancel|timeout|abort|terminated|disabled|disconnect"
  );

  private Data() {}

  static boolean isData(Object value) {
    if (value instanceof String) return !PLACEHOLDER.matcher((String) value).matches();
    if (value instanceof Number) return !PLACEHOLDER_NUMBERS.contains(
      ((Number) value).doubleValue()
    );
    if (!(value instanceof JSONArray)) return (
      value instanceof JSONObject || Boolean.TRUE.equals(value)
    );
    boolean hasData = Json.list((JSONArray) value, Object.class)
      .stream()
      .anyMatch(Data::isData);
    return hasData && !value.toString().equals("[2,0,0,0,0,0]");
  }

  static boolean isDataCallback(JSONObject callback) {
    if (FAILURE_CALLBACK.matcher(callback.optString("name")).find()) return false;
    List<Object> args = Json.list(callback.optJSONArray("args"), Object.class);
    return args.isEmpty() || args.stream().anyMatch(arg -> arg instanceof Number || isData(arg));
  }

  /** The recorded value is null only where there is none. */
  static boolean isSame(Object recorded, Object literal) {
    if (recorded instanceof Number && literal instanceof Number) {
      return ((Number) recorded).doubleValue() == ((Number) literal).doubleValue();
    }
    return recorded != null && recorded.equals(literal);
  }

  /** Whether the seed, or most of it, shows anywhere in the value. */
  static boolean holdsSeed(Object value, String seed) {
    if (value instanceof JSONArray) {
      return Json.list((JSONArray) value, Object.class)
        .stream()
        .anyMatch(item -> holdsSeed(item, seed));
    }
    if (value instanceof JSONObject) {
      JSONObject object = (JSONObject) value;
      return Json.list(object.names(), String.class)
        .stream()
        .anyMatch(name -> holdsSeed(object.opt(name), seed));
    }
    if (seed.isEmpty() || !(value instanceof String || value instanceof Number)) return false;
    String text =
      value instanceof Number ? new BigDecimal(value.toString()).toPlainString() : (String) value;
    String found = text.toLowerCase(Locale.ROOT);
    String wanted = seed.toLowerCase(Locale.ROOT);
    return (
      found.contains(wanted) || (found.length() >= 0.75 * wanted.length() && wanted.contains(found))
    );
  }
}

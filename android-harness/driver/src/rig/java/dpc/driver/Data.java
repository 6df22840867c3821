package dpc.driver;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.json.JSONArray;
import org.json.JSONObject;

/** What a recorded value tells an app, by the rules of {@code src/judge/data.ts}. */
final class Data {

  /** What a callback tells. */
  enum Meaning {
    DATA,
    ASIDE,
    REFUSAL,
    MISHAP,
  }

  private static final Pattern PLACEHOLDER = Pattern.compile(
    "(?i)unknown|<unknown ssid>|0x|02(:00){5}|\\x02\\x00{5}|[\\s\\p{Z}\\x000:-]*"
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

  private static final Pattern SIZE_FIELD = Pattern.compile("(?i).*(size|count|length)");
  private static final Pattern NO_PARTICULAR = Pattern.compile(
    ".*(Exception|Error|Throwable|Impl|Session|Manager)"
  );
  private static final Pattern IDENTIFIER = Pattern.compile(
    "(?i)([\\da-f]{2}:){5}[\\da-f]{2}|\\d{10}|\\w@\\w+\\.\\w"
  );
  private static final String INTERRUPTION =
    "[\\w.$]*\\b(\\w*Timeout|Interrupted|DeadObject|DeadSystem\\w*)Exception\\b";
  private static final int LOWEST_ERROR_CODE = -31;

  private Data() {}

  static boolean isData(Object value) {
    if (value instanceof String) return !PLACEHOLDER.matcher((String) value).matches();
    if (value instanceof Number) return !PLACEHOLDER_NUMBERS.contains(
      ((Number) value).doubleValue()
    );
    if (value instanceof JSONObject) return !isEmptyContainer(
      ((JSONObject) value).optJSONObject("fields")
    );
    if (!(value instanceof JSONArray)) return Boolean.TRUE.equals(value);
    boolean hasData = Json.list((JSONArray) value, Object.class)
      .stream()
      .anyMatch(Data::isData);
    return hasData && !value.toString().equals("[2,0,0,0,0,0]");
  }

  static boolean isErrorCode(Object value, List<Integer> named) {
    if (!(value instanceof Number) || !isSame(value, ((Number) value).intValue())) return false;
    int code = ((Number) value).intValue();
    return named.contains(code) || (code < 0 && code >= LOWEST_ERROR_CODE);
  }

  static boolean isInterruption(JSONObject thrown) {
    boolean isOwn = Json.list(thrown.optJSONArray("types"), String.class)
      .stream()
      .anyMatch(type -> type.matches(INTERRUPTION));
    return (
      isOwn ||
      Pattern.compile("(?m)^Caused by: " + INTERRUPTION)
        .matcher(thrown.optString("stack"))
        .find()
    );
  }

  static Meaning meaningOf(JSONObject callback, List<Integer> errorCodes) {
    String name = callback.optString("name");
    List<Object> args = Json.list(callback.optJSONArray("args"), Object.class);
    if (FAILURE_CALLBACK.matcher(name).find()) {
      if (args.stream().anyMatch(Data::isParticular)) return Meaning.ASIDE;
      return name.matches("(?i).*timeout.*") ? Meaning.MISHAP : Meaning.REFUSAL;
    }
    if (args.stream().anyMatch(arg -> !(arg instanceof Number) && isData(arg))) return Meaning.DATA;
    if (args.stream().anyMatch(arg -> isErrorCode(arg, errorCodes))) return Meaning.MISHAP;
    return args.isEmpty() || args.stream().anyMatch(Number.class::isInstance)
      ? Meaning.DATA
      : Meaning.REFUSAL;
  }

  /** The recorded value is null only where there is none. */
  static boolean isSame(Object recorded, Object literal) {
    if (recorded instanceof Number && literal instanceof Number) {
      return ((Number) recorded).doubleValue() == ((Number) literal).doubleValue();
    }
    return recorded != null && recorded.equals(literal);
  }

  private static boolean isEmptyContainer(JSONObject fields) {
    boolean saysEmpty = false;
    for (String name : Json.list(fields.names(), String.class)) {
      Object field = fields.opt(name);
      if (!(field instanceof Boolean) && isData(field)) return false;
      saysEmpty |=
        (isSame(field, 0) && SIZE_FIELD.matcher(name).matches()) ||
        (Boolean.TRUE.equals(field) && name.equals("empty")) ||
        (field instanceof JSONArray && ((JSONArray) field).length() == 0);
    }
    return saysEmpty;
  }

  private static boolean isParticular(Object value) {
    if (!isData(value)) return false;
    if (value instanceof String) return IDENTIFIER.matcher((String) value).find();
    if (value instanceof JSONArray) return Json.list((JSONArray) value, Object.class)
      .stream()
      .anyMatch(Data::isParticular);
    if (!(value instanceof JSONObject)) return false;
    JSONObject object = (JSONObject) value;
    if (NO_PARTICULAR.matcher(object.optString("type")).matches()) return false;
    JSONObject fields = object.optJSONObject("fields");
    return (
      object.has("text") ||
      Json.list(fields.names(), String.class)
        .stream()
        .anyMatch(name -> isData(fields.opt(name)))
    );
  }
}

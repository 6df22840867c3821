package dpc.host.guest.sweep;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dpc.host.kernel.Node;
import dpc.host.kernel.Slots;
import java.util.List;
import java.util.stream.IntStream;
import org.json.JSONArray;
import org.json.JSONObject;

/** To and from the JSON of the sweep's protocol. */
final class Json {

  /** JavaScript loses digits past this. */
  private static final long LARGEST_EXACT = (1L << 53) - 1;

  private Json() {}

  static List<String> strings(JSONArray array) {
    return IntStream.range(0, array.length()).mapToObj(array::optString).toList();
  }

  /** All that a parcel holds, whether or not the receiver's proxy would read it. */
  static JSONArray contentOf(Slots parcel) {
    JSONArray content = new JSONArray();
    for (Object value : parcel.range(0, parcel.size())) content.put(plain(value));
    return content;
  }

  /** Each value with the name of its type, which says how to write it to a parcel. */
  static JSONArray typed(List<Object> values) {
    JSONArray typed = new JSONArray();
    for (Object value : values) {
      String type = value == null ? "String" : value.getClass().getSimpleName();
      Object content = value instanceof Arguments.Token token ? token.descriptor() : value;
      typed.put(new JSONArray().put(type).put(plain(content)));
    }
    return typed;
  }

  private static Object plain(Object value) {
    if (value == null) return JSONObject.NULL;
    if (value instanceof Node) return "(binder)";
    if (value instanceof byte[] bytes) return new String(bytes, ISO_8859_1);
    if (!(value instanceof Number number)) return value.toString();
    return Math.abs(number.doubleValue()) <= LARGEST_EXACT ? number : number.toString();
  }
}

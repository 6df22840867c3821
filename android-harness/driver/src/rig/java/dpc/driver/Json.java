package dpc.driver;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;

/** Android's JSON arrays are not iterable. */
final class Json {

  private Json() {}

  /** Empty for a missing array. */
  static <T> List<T> list(JSONArray array, Class<T> type) {
    List<T> items = new ArrayList<>();
    for (int index = 0; array != null && index < array.length(); index++) {
      items.add(type.cast(array.opt(index)));
    }
    return items;
  }
}

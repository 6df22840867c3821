package dpc.driver;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** The seeds and effects of {@code src/model/experiment/catalogue.ts}, which every bundle carries. */
final class Catalogue {

  private final JSONObject json;

  Catalogue(Device device) throws IOException {
    try {
      json = new JSONObject(new String(device.readAsset("catalogue.json"), StandardCharsets.UTF_8));
    } catch (JSONException damaged) {
      throw new IOException(damaged);
    }
  }

  /** What is planted for a seed. */
  String valueOf(String seed) {
    return json.optJSONObject("seeds").optJSONObject(seed).optString("value");
  }

  /** Whether a device has a real one, which is looked up and not planted. */
  boolean isDevicesOwn(String seed) {
    return has("seeds", seed, "isDevicesOwn");
  }

  /** Whether the driver can read it without any borrowed permission. */
  boolean isDriversOwn(String seed) {
    return has("seeds", seed, "isDriversOwn");
  }

  /** What to say of a device that is not in this state. Null if the need is no state. */
  String lackOf(String need) {
    return json.optJSONObject("states").optString(need, null);
  }

  /** The planted location's {@code latitude} or {@code longitude}. */
  double coordinate(String axis) {
    return json.optJSONObject("fix").optDouble(axis);
  }

  List<String> effects() {
    return Json.list(json.optJSONObject("effects").names(), String.class);
  }

  boolean isLasting(String effect) {
    return has("effects", effect, "isLasting");
  }

  boolean isNotice(String effect) {
    return has("effects", effect, "isNotice");
  }

  private boolean has(String table, String name, String flag) {
    JSONObject entry = json.optJSONObject(table).optJSONObject(name);
    return entry != null && entry.optBoolean(flag);
  }
}

package dpc.host.guest.trial;

import org.json.JSONException;
import org.json.JSONObject;

/** Where the device is. */
record Fix(double latitude, double longitude) {
  static Fix parse(JSONObject json) throws JSONException {
    return new Fix(json.getDouble("latitude"), json.getDouble("longitude"));
  }
}

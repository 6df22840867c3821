package dpc.driver;

import androidx.test.platform.app.InstrumentationRegistry;
import java.nio.charset.StandardCharsets;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.AssumptionViolatedException;

/** The generated cases, for tests of one part of the driver. */
final class Cases {

  private Cases() {}

  static Device device() {
    return new Device(InstrumentationRegistry.getInstrumentation());
  }

  static JSONObject named(String name) throws Exception {
    String plan = new String(device().readAsset("tests.json"), StandardCharsets.UTF_8);
    return Json.list(new JSONArray(plan), JSONObject.class)
      .stream()
      .filter(test -> test.optString("name").equals(name))
      .findFirst()
      .orElseThrow(() -> new AssumptionViolatedException("dpc's own tests generate this case"));
  }
}

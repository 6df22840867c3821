package dpc.driver;

import android.os.Build;
import android.os.Bundle;
import java.util.Arrays;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** What the instrumentation's arguments say of the run and of the device's surroundings. */
final class Lab {

  static final String OPT_IN = "so it needs a device that is declared disposable";

  /** Empty if nobody is to get reports. */
  final String nonce;
  final boolean isDisposable;
  private final List<String> fixtures;

  Lab(Bundle arguments) {
    nonce = arguments.getString("dpcNonce", "");
    if (!nonce.matches("\\w*")) throw new IllegalArgumentException(
      "dpcNonce takes letters and digits"
    );
    isDisposable = "true".equals(arguments.getString("dpcDisposable"));
    fixtures = Arrays.asList(arguments.getString("dpcFixtures", "").trim().split("\\s*,\\s*"));
  }

  /** Throws unless the test can run here. */
  void admit(PlannedTest test, Device device) throws Exception {
    JSONObject levels = test.json.getJSONObject("apiLevels");
    int level = Build.VERSION.SDK_INT;
    if (level < levels.getInt("min") || level > levels.optInt("max", level)) {
      throw new Skip("other-release", "API " + level + " does not make this promise");
    }
    if (test.json.has("unable")) throw new Skip(test.json.getString("unable"));
    Catalogue catalogue = new Catalogue(device);
    for (String need : Json.list(test.json.getJSONArray("needs"), String.class)) {
      requireNeed(need, catalogue, device);
    }
    String seed = test.json.optString("usualSeed");
    if (catalogue.isDevicesOwn(seed) && Identifiers.isMissing(device, seed)) {
      throw new Skip("this device has no " + seed);
    }
    if (WifiDirect.isJoinedBy(test) && fixtures.contains("wifi-direct-group")) {
      throw new Skip("the device is in the lab's Wi-Fi Direct group, and cannot join another");
    }
    if (new Grants(device, test.app, device.user).needsPrivilege() && isUnlikeDriver(test)) {
      throw new Skip(
        "a privileged app runs in the driver, which has neither its manifest nor its target SDK"
      );
    }
    if (test.json.has("sideEffect") && !isDisposable) {
      throw new Skip(test.json.getString("sideEffect") + ", " + OPT_IN);
    }
    if (test.needsScreen() && !device.apps.has(Screen.SYSTEM_UI)) {
      throw new Skip("this image has no system UI");
    }
    if (test.json.has("fault")) throw new RigFailure(test.json.getString("fault"));
  }

  private void requireNeed(String need, Catalogue catalogue, Device device) throws Exception {
    String lack = catalogue.lackOf(need);
    if (lack != null) {
      if (!States.holds(need, device.context)) throw new Skip(lack);
    } else if (!need.contains(".")) {
      if (!fixtures.contains(need)) throw new Skip("the lab does not declare the fixture " + need);
    } else if (!device.context.getPackageManager().hasSystemFeature(need)) {
      throw new Skip("the device lacks " + need);
    }
  }

  /** Whether the case rests on more of its app than the permissions that the shell can lend. */
  private static boolean isUnlikeDriver(PlannedTest test) throws JSONException {
    JSONObject app = test.app.json;
    return (
      app.getJSONArray("declared").length() > 0 ||
      app.getJSONObject("manifest").length() > 0 ||
      app.getInt("targetSdk") < test.json.getJSONObject("apiLevels").getInt("min")
    );
  }
}

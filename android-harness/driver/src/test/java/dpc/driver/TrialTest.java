package dpc.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.os.PowerManager;
import androidx.test.ext.junit.runners.AndroidJUnit4;
import dpc.driver.standin.StandInDevice;
import org.json.JSONObject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Shadows;

@RunWith(AndroidJUnit4.class)
@SuppressWarnings("deprecation")
public final class TrialTest {

  private final Device device = Cases.device();

  public TrialTest() {}

  @Test
  public void specialAccessReachesNoOtherCaseInEitherOrder() throws Exception {
    JSONObject with = Cases.named("with access to all files");
    JSONObject without = Cases.named("without access to all files");
    assertEquals(new PlannedTest(with).app.packageName, new PlannedTest(without).app.packageName);
    for (JSONObject test : new JSONObject[] { without, with, without }) {
      int held = run(test).getJSONObject("facts").getJSONArray("held").length();
      assertEquals(test == with ? 1 : 0, held);
    }
  }

  @Test
  public void theDriverStandsInForNoAppWhosePassItWouldHaveAnyway() throws Exception {
    JSONObject behind = Cases.named("a privileged app");
    for (JSONObject step : Json.list(
      behind.getJSONObject("app").getJSONArray("steps"),
      JSONObject.class
    )) {
      if (step.has("state")) step.put("state", "background");
    }
    assertEnds("skipped", "never in the background", behind);
    assertEnds("skipped", "owns the seeds", Cases.named("a privileged app").put("seed", "package"));
  }

  @Test
  public void aDarkScreenHidesNothing() throws Exception {
    Shadows.shadowOf(device.context.getSystemService(PowerManager.class)).turnScreenOn(false);
    assertEnds("error", "screen went off", Cases.named("steps"));
  }

  @Test
  public void anAppIsNotUnusedUnlessTheJobRan() throws Exception {
    StandInDevice.get().answer("cmd jobscheduler run -u 0 -f standin.controller 2", "");
    assertEnds(
      "error",
      "did not run",
      Cases.named("an unused app no longer holds the calendar permission")
    );
  }

  private void assertEnds(String kind, String reason, JSONObject test) throws Exception {
    JSONObject run = run(test);
    assertEquals(run.toString(), kind, run.getString("kind"));
    assertTrue(run.toString(), run.getString("reason").contains(reason));
  }

  private JSONObject run(JSONObject json) throws Exception {
    PlannedTest test = new PlannedTest(json);
    device.apps.installOtherApp();
    return new Trial(device, test, test.app, new Steps() {}, "picture").run().json;
  }
}

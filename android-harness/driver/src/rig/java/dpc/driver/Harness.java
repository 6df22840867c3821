package dpc.driver;

import android.os.Bundle;
import android.util.Base64;
import androidx.test.platform.app.InstrumentationRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;
import org.json.JSONException;
import org.json.JSONObject;
import org.junit.rules.TestWatcher;
import org.junit.runner.Description;

/** Runs the case that the plan holds for the current test, and reports it to whoever judges. */
public final class Harness extends TestWatcher {

  private static final String REPORT_KEY = "dpc.report";
  private static final String EARLY_KEY = "dpc.trial";
  private static final int REPORT_FORMAT = 1;
  private static final int STATUS_IN_PROGRESS = 2;

  private String testId;

  @Override
  protected void starting(Description test) {
    testId = test.getClassName() + "#" + test.getMethodName();
  }

  public Experiment run() throws Exception {
    return run(new Steps() {});
  }

  /** Skips or fails the test at once if nothing was seen of the restricted app. */
  public Experiment run(Steps steps) throws Exception {
    Device device = new Device(InstrumentationRegistry.getInstrumentation());
    Lab lab = new Lab(InstrumentationRegistry.getArguments());
    PlannedTest test = PlannedTest.find(testId, device.readAsset("tests.json"));
    Run trial = null;
    Run control = null;
    try (Undo undo = new Undo()) {
      lab.admit(test, device);
      Screen.keepOn(device, undo);
      if (WifiDirect.isJoinedBy(test)) undo.add(() -> WifiDirect.leave(device));
      DeviceSettings.apply(test, lab, device, undo);
      device.apps.installOtherApp();
      String shot = lab.nonce + "_" + testId.substring(testId.lastIndexOf('_') + 1);
      trial = new Trial(device, test, test.app, steps, shot + "_app").run();
      if (trial.observation != null) send(device, lab.nonce, EARLY_KEY, trial, null);
      if (test.control != null && trial.isObserved()) {
        if (WifiDirect.isJoinedBy(test)) WifiDirect.leave(device);
        control = new Trial(device, test, test.control, steps, shot + "_control").run();
      }
    } catch (Exception failure) {
      trial = trial == null ? Run.notObserved(failure, null) : trial.spoiledBy(failure);
    }
    send(device, lab.nonce, REPORT_KEY, trial, control);
    if (trial.observation == null) trial.requireObserved("");
    return new Experiment(test, new Catalogue(device), trial, control, !lab.nonce.isEmpty());
  }

  private void send(Device device, String nonce, String key, Run trial, Run control)
    throws JSONException, IOException {
    if (nonce.isEmpty()) return;
    JSONObject report = new JSONObject()
      .put("format", REPORT_FORMAT)
      .put("test", testId)
      .put("trial", trial.json)
      .putOpt("control", control == null ? null : control.json)
      .putOpt("permissionController", device.apps.describeController());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(report.toString().getBytes(StandardCharsets.UTF_8));
    }
    Bundle status = new Bundle();
    status.putString(key, nonce + ":" + Base64.encodeToString(bytes.toByteArray(), Base64.NO_WRAP));
    device.instrumentation.sendStatus(STATUS_IN_PROGRESS, status);
  }
}

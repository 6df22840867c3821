package dpc.driver;

import dpc.script.Interpreter;
import dpc.script.Observer;
import dpc.script.Platform;
import dpc.script.Unfit;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** One script, with freshly installed apps. A control is a trial too. */
final class Trial implements Platform {

  /** Android ends a process some time after the command that causes it has returned. */
  private static final long SETTLE_MS = 1000;

  final Device device;
  final PlannedTest test;
  final Screen screen;
  final Undo undo = new Undo();
  final Users users;
  /** The run as far as it has come. */
  final JSONObject run = new JSONObject();
  final JSONArray notes = new JSONArray();

  private final PlannedApp planned;
  private final Steps steps;
  private final String screenshotName;
  private final Map<String, TrialApp> apps = new HashMap<>();
  private JudgedCall call;

  Trial(Device device, PlannedTest test, PlannedApp app, Steps steps, String screenshotName) {
    this.device = device;
    this.test = test;
    this.steps = steps;
    this.screenshotName = screenshotName;
    planned = app;
    screen = new Screen(device);
    users = new Users(device, undo);
  }

  Run run() {
    try (undo) {
      observe();
    } catch (Unfit unfit) {
      return Run.notObserved(new RigFailure(unfit.getMessage()), seen());
    } catch (Exception | AssertionError failure) {
      return Run.notObserved(failure, seen());
    }
    return new Run(run);
  }

  @Override
  public TrialApp app(String name) throws JSONException {
    if (!apps.containsKey(name)) {
      boolean isJudged = name.equals(Interpreter.APP);
      apps.put(name, new TrialApp(this, isJudged ? planned : planned.other(name), isJudged));
    }
    return apps.get(name);
  }

  @Override
  public Observer observer() {
    return call;
  }

  @Override
  public int addUser(String kind, boolean isToRun) throws Exception {
    return users.add(kind, isToRun);
  }

  @Override
  public void goHome() throws Exception {
    if (test.effect.equals("kill")) {
      screen.launch(Apps.OTHER_PACKAGE, "dpc.probe.ProbeActivity", device.user);
    }
    screen.goHome();
    undo.add(screen::goHome);
  }

  @Override
  public void runSteps(String when) throws Exception {
    if (when.equals("before")) screen.inDriverActivity(() -> steps.before(screen.ui));
    else steps.after(screen.ui);
  }

  @Override
  public void tap(String label) throws Exception {
    screen.tap(label);
  }

  @Override
  public void switchLocation(boolean isOn) throws Exception {
    putSetting("secure", "location_mode", isOn ? "3" : "0");
  }

  @Override
  public void switchSensor(String sensor, boolean isOn) throws Exception {
    DeviceSettings.switchSensor(device, sensor, isOn, undo);
  }

  @Override
  public void putSetting(String table, String key, String value) throws Exception {
    DeviceSettings.change(device, table + " " + key, value, undo);
  }

  @Override
  public void pass(int seconds) throws InterruptedException {
    TimeUnit.SECONDS.sleep(seconds);
  }

  @Override
  public void settle() throws InterruptedException {
    Thread.sleep(SETTLE_MS);
  }

  private void observe() throws Exception {
    screen.wake();
    Seeds seeds = new Seeds(device);
    seeds.plant(test.seeds, undo);
    run.put("kind", "observed").put("seeds", seeds.values).put("notes", notes);
    if (!test.seed.isEmpty() && !seeds.values.has(test.seed)) {
      throw new Skip("this device has no " + test.seed + " that the driver can read");
    }
    call = new JudgedCall(this, seeds, screenshotName);
    Interpreter interpreter = new Interpreter(this);
    try {
      interpreter.run(planned.json.getJSONArray("steps"));
    } finally {
      if (!interpreter.log.isEmpty()) run.put("actions", new JSONArray(interpreter.log));
    }
    run.putOpt("observation", interpreter.unreached());
    if (!interpreter.otherUids.isEmpty()) run.put(
      "otherUids",
      new JSONObject(interpreter.otherUids)
    );
    run.putOpt("failedAction", interpreter.failedAction());
  }

  private JSONObject seen() {
    return run.has("observation") ? run : null;
  }
}

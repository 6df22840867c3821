package dpc.host.guest.trial;

import dpc.host.guest.standin.SettingsProvider;
import dpc.host.kernel.Branches;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Idle;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import dpc.script.ActionFailed;
import dpc.script.Interpreter;
import dpc.script.Observer;
import dpc.script.Platform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** One script, with freshly installed apps. */
final class TrialRun implements Platform {

  final Request request;
  final Trace trace = Trace.open();
  final Branches branches;
  final Patience patience;
  final Users users = new Users();
  final List<String> notes = new ArrayList<>();
  final Interpreter interpreter = new Interpreter(this);

  private final Map<String, TrialApp> apps = new LinkedHashMap<>();
  private final JudgedCall call = new JudgedCall(this);

  TrialRun(Request request) {
    this.request = request;
    branches = new Branches(request.forced(), request.watchesInstall());
    patience = new Patience(trace, request.timeoutMs());
  }

  void run() throws Exception {
    request.fix().ifPresent(Whereabouts::moveTo);
    if (request.isAboutCell()) Stage.askRadio("announceSubscription", null);
    interpreter.run(request.steps());
  }

  /** The app's report as JSON, however far the trial came. Null if the probe never began. */
  String report() throws JSONException {
    JSONObject unreached = interpreter.unreached();
    if (unreached == null) return call.report();
    return new JSONObject().put("observation", unreached).put("notes", new JSONArray()).toString();
  }

  /** The uid and pid with which the app made its call, if it did. */
  List<Integer> ids() {
    return call.ids();
  }

  /** Null if the app was not installed. */
  String packageName() {
    return apps.containsKey(Interpreter.APP) ? app(Interpreter.APP).installedName() : null;
  }

  /** Where an action has changed Android for good, it boots anew, and nothing is worth taking back. */
  void cleanUp() {
    if (Residue.isNoted()) return;
    call.rememberClasses();
    Stage.clear(
      apps
        .values()
        .stream()
        .flatMap(app -> app.release().stream())
        .toList()
    );
    if (request.isAboutCell()) Stage.askRadio("loseService", null);
    ProcessTable.reap();
  }

  /** From the first probe on, {@code dpc verify} may steer Android's branches. */
  void beginProbe() {
    if (!request.watchesInstall()) branches.watch();
  }

  void finishBroadcasts() {
    apps.values().forEach(TrialApp::finishBroadcasts);
  }

  @Override
  public TrialApp app(String name) {
    return apps.computeIfAbsent(name, absent -> new TrialApp(this, name, request.apps().get(name)));
  }

  @Override
  public Observer observer() {
    return call;
  }

  @Override
  public int addUser(String kind, boolean isToRun) throws ActionFailed {
    return users.add(kind, isToRun);
  }

  /** Every trial begins there. */
  @Override
  public void goHome() {}

  @Override
  public void runSteps(String when) {
    throw new RigError("the host has no screen");
  }

  @Override
  public void tap(String label) {
    throw new RigError("the host has no screen");
  }

  @Override
  public void switchLocation(boolean isOn) throws ActionFailed {
    Switches.setLocation(isOn);
  }

  @Override
  public void switchSensor(String sensor, boolean isOn) throws ActionFailed {
    Switches.setSensor(sensor, isOn);
  }

  /** The real provider has checks of its own, so only a control may have the stand-in's answer. */
  @Override
  public void putSetting(String table, String key, String value) {
    SettingsProvider.give(table + "/" + key, value, request.isControl());
  }

  /** Second by second, so that a time-out can set another going. */
  @Override
  public void pass(int seconds) {
    for (int second = 0; second < seconds; second++) {
      Clock.skip(1000);
      Idle.settle();
    }
  }

  @Override
  public void settle() {
    Idle.settle();
  }
}

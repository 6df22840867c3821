package dpc.driver;

import dpc.script.ActionFailed;
import dpc.script.App;
import dpc.script.Facts;
import dpc.script.Invocation;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** One app of a trial. One that needs a privileged permission has its code run in the driver. */
final class TrialApp implements App {

  private static final long STATE_LIMIT_MS = 15_000;

  final PlannedApp planned;
  final Grants grants;
  final boolean isInDriver;
  final int user;

  private final Trial trial;
  private final Device device;
  private final boolean isJudged;
  private boolean isInstalled;
  private ProbeLink link;
  /** What tells the process that was started from any later one. */
  private String life;

  TrialApp(Trial trial, PlannedApp planned, boolean isJudged) {
    this.trial = trial;
    this.planned = planned;
    this.isJudged = isJudged;
    device = trial.device;
    user = trial.users.idOf(planned.json.optString("user", "owner"));
    grants = new Grants(device, planned, user);
    isInDriver = grants.needsPrivilege();
  }

  @Override
  public String install(int version) throws Exception {
    if (!isInstalled) device.apps.makeRoomFor(planned.packageName);
    String refusal = device.apps.install(planned, version, user);
    if (refusal != null) return refusal;
    if (!isInstalled) trial.undo.add(() -> device.apps.uninstall(planned.packageName));
    isInstalled = true;
    return null;
  }

  @Override
  public void permit(List<String> granted, List<String> withheld) throws Exception {
    if (!isInDriver) grants.apply(granted, withheld);
  }

  /** The app's process has to run before its activity does, to see that come to the front. */
  @Override
  public String start(String state) throws Exception {
    if (isInDriver) return startInDriver(state);
    link().ask("facts");
    trial.screen.wake();
    if (state.equals("foreground")) {
      trial.screen.launch(planned.packageName, "dpc.probe.LaunchActivity", user);
    }
    String reached = awaitState(state);
    life = link.ask("facts").getString("life");
    return reached;
  }

  @Override
  public Facts facts() throws Exception {
    JSONObject facts = link().ask("facts");
    if (isInDriver) facts.put("identity", "shell").put("held", new JSONArray(planned.granted));
    if (isJudged) trial.run.put("facts", facts);
    return isInDriver ? null : new Facts(facts);
  }

  @Override
  public int uid() throws Exception {
    return isInDriver ? android.os.Process.myUid() : device.apps.uidOf(planned.packageName, user);
  }

  @Override
  public boolean isAlive() throws Exception {
    return life != null && life.equals(link().ask("facts").getString("life"));
  }

  @Override
  public void setHeld(String permission, boolean isToHold) throws Exception {
    requireOwnProcess();
    grants.change(permission, isToHold);
    trial.settle();
    List<String> held = Json.list(link().ask("facts").getJSONArray("held"), String.class);
    if (held.contains(permission) != isToHold) throw new ActionFailed(
      "the app " + (isToHold ? "does not hold " : "still holds ") + permission
    );
  }

  @Override
  public void setAppOp(String op, String mode) throws Exception {
    requireOwnProcess();
    grants.setMode(op, mode);
    trial.settle();
    if (!grants.hasMode(op, mode)) throw new ActionFailed(
      "Android did not leave " + op + " at " + mode
    );
  }

  @Override
  public void makeAdmin(String role) throws Skip {
    throw new Skip("only a factory reset would take an owner off the device again");
  }

  @Override
  public String leave() throws Exception {
    requireOwnProcess();
    if (!stateNow().equals("foreground")) throw new ActionFailed(
      "the app cannot leave the screen, as it is not on it"
    );
    trial.screen.goHome();
    String state = awaitState("background");
    if (!state.equals("background")) throw new ActionFailed("the app is still " + state);
    return "";
  }

  /** A force-stop would also take away its alarms and jobs, and {@code am kill} spares one in front. */
  @Override
  public void kill() throws Exception {
    requireOwnProcess();
    link().ask("die");
    trial.settle();
    if (isAlive()) throw new ActionFailed("the app's process did not end");
  }

  @Override
  public void receive(String action) throws Skip {
    throw new Skip("the driver cannot reach an app that is handling a broadcast");
  }

  @Override
  public void fallIdle() throws Exception {
    Disuse.impose(device, trial.screen, planned);
  }

  @Override
  public JSONObject call(Invocation invocation) throws Exception {
    if (!isInDriver) return act(invocation);
    return device.asShell(() -> act(invocation), planned.granted.toArray(new String[0]));
  }

  @Override
  public Object saved(String name) throws Exception {
    return link.save(name);
  }

  ProbeLink link() throws Exception {
    if (link == null) link = isInDriver
      ? ProbeLink.inDriver(device.context, planned.packageName)
      : ProbeLink.toApp(device, planned.packageName, user);
    return link;
  }

  private JSONObject act(Invocation invocation) throws Exception {
    link.begin("act", invocation);
    link.awaitReturn(trial.test.probeTimeoutMs);
    JSONObject report = link.readReport(false);
    ProbeLink.requireSound(report);
    return report;
  }

  private String startInDriver(String state) throws Exception {
    PlannedTest test = trial.test;
    if (user != device.user) throw new Skip(
      "a privileged app runs in the driver, and so as its user"
    );
    if (isJudged && (test.restricts(planned) || test.sight.equals("comparison"))) {
      throw new Skip(
        "a restricted app with a privileged permission cannot be installed on a device"
      );
    }
    // Here a success would be the case's pass, and the driver would have it on any build.
    if (
      planned == test.app &&
      (state.equals("background") || new Catalogue(device).isDriversOwn(test.seed))
    ) {
      throw new Skip(
        "a privileged app runs in the driver, which is never in the background and owns the seeds"
      );
    }
    grants.requireHeldByShell();
    if (isJudged) trial.notes.put(
      "ran in the driver, under the shell's identity and the driver's target SDK"
    );
    if (state.equals("foreground")) trial.undo.add(trial.screen.openDriverActivity()::close);
    life = link().ask("facts").getString("life");
    return state;
  }

  private String awaitState(String wanted) throws Exception {
    Device.await(STATE_LIMIT_MS, () -> {
      String state = stateNow();
      if (state.equals("unfocused")) trial.screen.dismissOldTargetWarning();
      return state.equals(wanted);
    });
    return stateNow();
  }

  private String stateNow() throws Exception {
    return link().ask("facts").getString("state");
  }

  private void requireOwnProcess() throws Skip {
    if (isInDriver) throw new Skip(
      "a privileged app runs in the driver, to which no action can be done"
    );
  }
}

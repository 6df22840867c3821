package dpc.host.guest.trial;

import android.content.pm.ApplicationInfo;
import dpc.host.guest.app.Subject;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Broadcasts;
import dpc.host.guest.system.Packages;
import dpc.host.image.ApkMaker;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Branches;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Origins;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import dpc.probe.ProbeReceiver;
import dpc.script.ActionFailed;
import dpc.script.App;
import dpc.script.Facts;
import dpc.script.Interpreter;
import dpc.script.Invocation;
import dpc.script.Unfit;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.json.JSONException;
import org.json.JSONObject;

/** One app of a trial, which the real package and activity managers install and run. */
final class TrialApp implements App {

  private static final int LONGEST_TRANSITION_S = 12;
  private static final String STARTS =
    ".*#(startService|setServiceForeground|startActivit|sendIntentSender).*";

  private final TrialRun trial;
  private final boolean isJudged;
  private final Request.App request;
  private final Grants grants;
  private ApplicationInfo info;
  private AndroidProcess process;
  private boolean hasLeft;
  private boolean isHandling;
  private String unknownBroadcast;

  TrialApp(TrialRun trial, String name, Request.App request) {
    this.trial = trial;
    this.request = request;
    isJudged = name.equals(Interpreter.APP);
    grants = new Grants(request);
  }

  @Override
  public String install(int version) throws Unfit, InterruptedException {
    if (info == null && request.packageName().filter(Packages::has).isPresent()) throw new Unfit(
      "the build has an app named " + grants.packageName() + " already"
    );
    grants.allowList();
    boolean isWatched = isJudged && trial.request.watchesInstall();
    if (isWatched) trial.branches.watch();
    try {
      String manifest = request.manifests().get(version);
      info = Packages.install(
        new ApkMaker.Recipe(
          grants.packageName(),
          manifest,
          Administrators.resourcesFor(manifest),
          grants.key()
        ),
        trial.users.named(request.user()),
        trial.request.allowsOldTarget()
      );
    } catch (Packages.ManifestRefused refused) {
      Trace.within(trial.trace, () -> {
        Trace.note(Trace.Kind.DECIDED_BY, "PackageInstallerSession#commit", true);
        Origins.stockMayHaveRun("com.android.server.pm.");
      });
      return refused.getMessage();
    } catch (IOException failure) {
      throw new Unfit(failure.getMessage());
    } finally {
      if (isWatched) Branches.stopWatching();
    }
    ProcessTable.giveCode(info.uid, trial.request.classes());
    // Services hear of the new app by broadcast.
    Idle.settle();
    return null;
  }

  @Override
  public void permit(List<String> granted, List<String> withheld) {
    grants.apply(info, granted, withheld);
    // Grants reach app-ops on another thread.
    Idle.settle();
  }

  @Override
  public String start(String state) {
    if (process == null) Grants.confirmReview(info);
    boolean inFront = state.equals("foreground");
    if (inFront && hasLeft) Activities.allowAppSwitches();
    process = inFront ? Activities.startInFront(info) : Activities.startBehind(info);
    Idle.settle();
    process.becomeSubject();
    return Activities.stateOf(info);
  }

  @Override
  public Facts facts() throws JSONException, Unfit {
    grants.requirePrivilegeAsPlanned(info);
    if (isJudged) trial.notes.addAll(grants.notes(info));
    List<?> identity = (List<?>) ask("identity");
    if (!identity.get(0).equals(info.uid)) throw new Unfit(
      "the app of uid " + info.uid + " runs as uid " + identity.get(0)
    );
    return new Facts(
      grants
        .recordsOf(info)
        .put("uid", info.uid)
        .put("targetSdk", identity.get(1))
        .put("debuggable", (info.flags & ApplicationInfo.FLAG_DEBUGGABLE) != 0)
    );
  }

  @Override
  public int uid() {
    return info.uid;
  }

  @Override
  public boolean isAlive() {
    return process != null && !process.isDead();
  }

  @Override
  public void setHeld(String permission, boolean isToHold) throws ActionFailed {
    Grants.change(info, permission, isToHold);
  }

  @Override
  public void setAppOp(String op, String mode) throws ActionFailed {
    grants.setMode(info, op, mode);
  }

  @Override
  public void makeAdmin(String role) throws ActionFailed {
    Administrators.appoint(info, role);
  }

  @Override
  public String leave() throws ActionFailed {
    if (!Activities.stateOf(info).equals("foreground")) throw new ActionFailed(
      "the app cannot leave the screen, as it is not on it"
    );
    hasLeft = true;
    Activities.goHome();
    Idle.settle();
    // No window is ever drawn, so the transition to the home screen ends only by its time-out.
    int seconds = 0;
    for (; !isBehind() && seconds < LONGEST_TRANSITION_S; seconds++) trial.pass(1);
    if (!isBehind()) throw new ActionFailed(
      "Android still takes the app for visible, in the state " + Activities.stateOf(info)
    );
    return seconds == 0 ? "" : ", which took Android " + seconds + " s";
  }

  @Override
  public void kill() throws ActionFailed {
    AndroidProcess running = ProcessTable.ofUid(info.uid);
    if (running == null) throw new ActionFailed("the app is not running");
    ProcessTable.kill(running.pid());
  }

  @Override
  public void receive(String action) throws ActionFailed {
    finishBroadcasts();
    if (!Broadcasts.isKnown(action)) unknownBroadcast = action;
    Broadcasts.sendTo(info, action);
    Idle.settle();
    AndroidProcess running = ProcessTable.ofUid(info.uid);
    isHandling =
      running != null &&
      (boolean) running.call(ProbeReceiver.class.getName(), "isHandling", action);
    if (!isHandling) throw new ActionFailed(
      "Android did not deliver " + action + " to the app, which may need a permission for it"
    );
    process = running;
    process.becomeSubject();
  }

  @Override
  public void fallIdle() {
    throw new RigError("the host has no permission controller to find an app unused");
  }

  @Override
  public JSONObject call(Invocation invocation) throws JSONException, Unfit {
    give(invocation);
    trial.patience.await(ask("act", invocation.probeClass, trial.trace), process);
    JSONObject report = new JSONObject((String) ask("lastReport"));
    for (String trouble : List.of("error", "missingApi")) {
      if (report.has(trouble)) throw new Unfit("an action's probe: " + report.getString(trouble));
    }
    return report;
  }

  @Override
  public Object saved(String name) {
    return ask("save", name);
  }

  void give(Invocation invocation) {
    ask("give", invocation.args, invocation.takes, invocation.saved);
    trial.beginProbe();
  }

  /** A receiver that is still at work when the clock runs ahead would be taken for hung. */
  void finishBroadcasts() {
    if (isHandling && isAlive()) process.call(ProbeReceiver.class.getName(), "finishAll");
    isHandling = false;
  }

  /** Whether an app may start something can rest on an exemption that came with a broadcast. */
  void doubtBroadcasts() {
    if (unknownBroadcast == null) return;
    if (
      trial.trace
        .events()
        .stream()
        .noneMatch(event -> event.name().matches(STARTS))
    ) return;
    String lacking = "the exemptions that come with " + unknownBroadcast;
    Trace.within(trial.trace, () -> Trace.note(Trace.Kind.ABSENT, lacking, true));
  }

  /** Takes back what its removal does not, and gives what is to be removed. */
  Optional<ApplicationInfo> release() {
    if (info == null) return Optional.empty();
    finishBroadcasts();
    grants.resetOps(info);
    ProcessTable.giveCode(info.uid, List.of());
    if (hasLeft) Activities.allowAppSwitches();
    return Optional.of(info);
  }

  ApplicationInfo info() {
    return info;
  }

  AndroidProcess process() {
    return process;
  }

  /** Null if it was not installed. */
  String installedName() {
    return info == null ? null : info.packageName;
  }

  private boolean isBehind() {
    return Activities.stateOf(info).equals("background") && !Activities.isVisible(info);
  }

  private Object ask(String method, Object... args) {
    return process.call(Subject.class.getName(), method, args);
  }
}

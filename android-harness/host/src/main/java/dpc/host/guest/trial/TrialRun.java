package dpc.host.guest.trial;

import android.content.pm.ApplicationInfo;
import android.os.SystemClock;
import dpc.host.guest.app.Subject;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Packages;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Branches;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Origins;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** One probe in one freshly installed app. */
final class TrialRun {

  /** The app could not be made as the spec describes it, and the system is none the worse. */
  static final class Unfit extends Exception {

    private static final long serialVersionUID = 1;

    Unfit(String message) {
      super(message);
    }
  }

  /** How often an app that insists makes its call again. */
  private static final int REPEATS = 2;
  /** What a callback gets after the system has gone idle without it. */
  private static final long CALLBACK_CHANCE_MS = 200;

  private final Request request;
  private final Trace trace = Trace.open();
  private final List<String> notes = new ArrayList<>();
  private final Branches branches;
  private Grants grants;
  private Actions actions;
  private String failedAction;
  private ApplicationInfo app;
  private AndroidProcess process;
  private Patience patience;
  private Effects effects;
  private String refusal;
  private long probeTimeLeftMs;

  TrialRun(Request request) {
    this.request = request;
    probeTimeLeftMs = request.timeoutMs();
    branches = new Branches(request.forced(), request.watchesInstall());
  }

  void run() throws Unfit, InterruptedException, JSONException {
    request.fix().ifPresent(Whereabouts::moveTo);
    if (isAboutCell()) Stage.askRadio("announceSubscription", null);
    try {
      install();
    } catch (Packages.ManifestRefused refused) {
      refusal = refusal(refused.getMessage());
      return;
    } catch (IOException failure) {
      throw new Unfit(failure.getMessage());
    }
    try {
      startApp();
      probe();
    } catch (Actions.Failed failed) {
      failedAction = failed.getMessage();
      refusal = reportOf(new JSONObject());
    }
  }

  private void probe() throws Actions.Failed, JSONException {
    patience = new Patience(trace, process);
    if (!request.watchesInstall()) branches.watch();
    awaitProbe(ask("prepare", request.className(), request.args(), trace));
    effects = new Effects(app);
    call();
    // The process that made the call keeps the report, even if it does not outlive these.
    AndroidProcess successor = actions.run("after", request.after(), process);
    if (!request.after().isEmpty()) effects.acceptScreen();
    if (successor != process) {
      patience = new Patience(trace, successor);
      offerSeeds();
      patience.runAhead(effects::look);
      return;
    }
    offerSeeds();
    if (request.insists()) {
      for (int repeat = 0; repeat < REPEATS; repeat++) call();
      offerSeeds();
    }
    if (request.awaitsCallback()) {
      Idle.holdsWithin(CALLBACK_CHANCE_MS, this::hasCallbacks);
      patience.drain();
    }
    effects.look();
    requireAlive();
    if (request.insists() || (request.awaitsCallback() && !hasCallbacks())) waitLonger();
  }

  /** The app's report as JSON, however far the trial came. Null if the probe never began. */
  String report() {
    if (patience == null) return refusal;
    return (String) ask("report", effects == null ? List.of() : effects.finish());
  }

  /** The app's uid and pid, if it had them. */
  List<Integer> ids() {
    return process == null ? List.of() : List.of(app.uid, process.pid());
  }

  /** Null if the app was not installed. */
  String packageName() {
    return app == null ? null : app.packageName;
  }

  /** Null if none did. */
  String failedAction() {
    return failedAction;
  }

  List<String> notes() {
    return notes;
  }

  List<Trace.Event> events() {
    return trace.events();
  }

  List<Branches.Turn> turns() {
    return branches.turns();
  }

  void cleanUp() {
    if (process != null) ProcessTable.remember(process);
    if (app == null) {
      Whereabouts.goHome();
      return;
    }
    grants.resetOps(app);
    if (actions != null) actions.undo();
    Stage.clear(app);
    if (isAboutCell()) Stage.askRadio("loseService", null);
    ProcessTable.reap();
  }

  private void install() throws IOException, InterruptedException {
    grants = new Grants(request);
    if (request.packageName().filter(Packages::has).isPresent()) throw new IOException(
      "the build has an app named " + grants.packageName() + " already"
    );
    if (request.watchesInstall()) branches.watch();
    try {
      app = Packages.install(grants.packageName(), request.manifest(), grants.key());
    } finally {
      Branches.stopWatching();
    }
  }

  private String refusal(String words) throws JSONException {
    Trace.within(trace, () ->
      Trace.note(Trace.Kind.DECIDED_BY, "PackageInstallerSession#commit", true)
    );
    Trace.within(trace, () -> Origins.stockMayHaveRun("com.android.server.pm."));
    return reportOf(new JSONObject().put("installFailure", words));
  }

  /** Of a probe that never began. */
  private static String reportOf(JSONObject observation) throws JSONException {
    observation
      .put("reached", false)
      .put("callbacks", new JSONArray())
      .put("effects", new JSONArray());
    return new JSONObject()
      .put("observation", observation)
      .put("notes", new JSONArray())
      .toString();
  }

  private void startApp() throws Unfit, Actions.Failed, JSONException {
    // Services hear of the new app by broadcast, and grants reach app-ops on another thread.
    Idle.settle();
    grants.apply(app);
    Idle.settle();
    actions = new Actions(request, app, notes);
    process = actions.start();
    process.becomeSubject(request.classes());
    readBack();
    notes.addAll(grants.notes(app));
    AndroidProcess first = process;
    process = actions.run("before", request.before(), first);
    if (process != first) process.becomeSubject(request.classes());
  }

  private void readBack() throws Unfit {
    List<String> differences = grants.differences(app);
    List<?> identity = (List<?>) ask("identity");
    if (!identity.get(0).equals(app.uid) || app.uid < android.os.Process.FIRST_APPLICATION_UID) {
      differences.add("it runs as uid " + identity.get(0) + ", not as an app of its own");
    }
    if (!identity.get(1).equals(request.targetSdk())) {
      differences.add("it targets " + identity.get(1) + ", not " + request.targetSdk());
    }
    String state = Activities.stateOf(app);
    if (!state.equals(request.state())) differences.add(
      "its state is " + state + ", not " + request.state()
    );
    if (!differences.isEmpty()) throw new Unfit(
      "the app is not as the spec says: " + String.join("; ", differences)
    );
  }

  private void call() {
    awaitProbe(ask("call", trace));
    effects.look();
  }

  /** What a listener could hear comes after the call. Android decides whether the app does. */
  private void offerSeeds() {
    Stage.sendBroadcast(trace);
    if (usedLocation()) Trace.within(trace, Whereabouts::report);
    if (isAboutCell()) Stage.askRadio("reportCell", trace);
    patience.drain();
    effects.look();
  }

  /** Android may end the app in that time, which is no fault of the trial. */
  private void waitLonger() {
    patience.runAhead(effects::look);
    if (process.isDead() || !(request.awaitsCallback() || usedLocation())) return;
    // What is flushed now and then, or is throttled, has no message of the probe's to wait for.
    Clock.skip(Whereabouts.COARSE_INTERVAL_MS);
    offerSeeds();
    patience.runAhead(effects::look);
  }

  private boolean isAboutCell() {
    return request.seed().equals(Seed.CELL.key());
  }

  private boolean usedLocation() {
    return events()
      .stream()
      .anyMatch(event -> event.name().startsWith("LocationManagerService#"));
  }

  private boolean hasCallbacks() {
    return (boolean) ask("hasCallbacks");
  }

  private void awaitProbe(Object step) {
    long start = SystemClock.uptimeMillis();
    boolean ended = Idle.holdsWithin(
      probeTimeLeftMs,
      () -> ((Future<?>) step).isDone() || process.isDead()
    );
    probeTimeLeftMs -= SystemClock.uptimeMillis() - start;
    requireAlive();
    if (!ended) throw new RigError(
      "the probe did not return within " + request.timeoutMs() + " ms"
    );
    patience.drain();
  }

  private void requireAlive() {
    if (process.isDead()) throw new RigError("the app's process was killed during the probe");
  }

  private Object ask(String method, Object... args) {
    return process.call(Subject.class.getName(), method, args);
  }
}

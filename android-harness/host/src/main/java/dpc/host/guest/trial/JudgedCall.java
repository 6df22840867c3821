package dpc.host.guest.trial;

import dpc.host.guest.app.Subject;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Idle;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import dpc.script.Interpreter;
import dpc.script.Invocation;
import dpc.script.Observer;
import java.util.List;

/** Has the judged call made, and waits for all that Android does about it. */
final class JudgedCall implements Observer {

  /** What a callback gets after the system has gone idle without it. */
  private static final long CALLBACK_CHANCE_MS = 200;

  private final TrialRun trial;
  private TrialApp app;
  /** It keeps the report, even if it does not outlive the actions that follow. */
  private AndroidProcess caller;
  private Effects effects;

  JudgedCall(TrialRun trial) {
    this.trial = trial;
  }

  @Override
  public void prepare(Invocation invocation) {
    app = trial.app(Interpreter.APP);
    app.give(invocation);
    caller = app.process();
    trial.patience.await(ask("prepare", invocation.probeClass, trial.trace), caller);
    effects = new Effects(app.info());
  }

  @Override
  public void call() {
    trial.patience.await(ask("call", trial.trace), caller);
    effects.look();
  }

  @Override
  public void pause() {
    effects.pause();
  }

  @Override
  public void resume() {
    effects.resume();
  }

  @Override
  public void afterAction() {
    effects.acceptScreen();
  }

  @Override
  public void offerSeeds() {
    Stage.sendBroadcast(trial.trace);
    if (usedLocation()) Trace.within(trial.trace, Whereabouts::report);
    if (trial.request.isAboutCell()) Stage.askRadio("reportCell", trial.trace);
    trial.patience.drain(app.process());
    effects.look();
  }

  @Override
  public void finish() {
    trial.finishBroadcasts();
    app.doubtBroadcasts();
    if (app.process() != caller) {
      runAhead();
      return;
    }
    boolean awaitsCallback = trial.request.awaitsCallback();
    if (awaitsCallback) {
      Idle.holdsWithin(CALLBACK_CHANCE_MS, this::hasCallbacks);
      trial.patience.drain(caller);
    }
    effects.look();
    Patience.requireAlive(caller);
    if (trial.request.insists() || (awaitsCallback && !hasCallbacks())) waitLonger();
  }

  @Override
  public void recount() {
    throw new RigError("the host has no permission controller to find an app unused");
  }

  /** Null if the probe never began. */
  String report() {
    if (caller == null) return null;
    return (String) ask("report", effects == null ? List.of() : effects.finish());
  }

  List<Integer> ids() {
    return caller == null ? List.of() : List.of(caller.uid(), caller.pid());
  }

  void rememberClasses() {
    if (caller != null) ProcessTable.remember(caller);
  }

  /** Android may end the app in that time, which is no fault of the trial. */
  private void waitLonger() {
    runAhead();
    if (caller.isDead() || !(trial.request.awaitsCallback() || usedLocation())) return;
    // What is flushed now and then, or is throttled, has no message of the probe's to wait for.
    Clock.skip(Whereabouts.COARSE_INTERVAL_MS);
    offerSeeds();
    runAhead();
  }

  private void runAhead() {
    trial.patience.runAhead(app.process(), effects::look);
  }

  private boolean usedLocation() {
    return trial.trace
      .events()
      .stream()
      .anyMatch(event -> event.name().startsWith("LocationManagerService#"));
  }

  private boolean hasCallbacks() {
    return (boolean) ask("hasCallbacks");
  }

  private Object ask(String method, Object... args) {
    return caller.call(Subject.class.getName(), method, args);
  }
}

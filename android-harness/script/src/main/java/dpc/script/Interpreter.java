package dpc.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Runs a trial's script, on the host and in a device's driver. It judges nothing. */
public final class Interpreter {

  /** The name of the app that makes the judged call. */
  public static final String APP = "app";

  /** What each action did, in their order. */
  public final List<String> log = new ArrayList<>();
  /** Of the other apps, by their names. No two trials share them. */
  public final Map<String, Integer> otherUids = new HashMap<>();

  private final Platform platform;
  private final Values values;
  private final Actions actions;
  /** The state in which each app was started. */
  private final Map<String, String> states = new HashMap<>();
  private String failedAction;
  private String installFailure;
  private boolean hasCalled;
  /** Whether the process that made the judged call has ended since. */
  private boolean hasLostCaller;

  public Interpreter(Platform platform) {
    this.platform = platform;
    values = new Values(platform);
    actions = new Actions(platform, values);
  }

  /** It ends early if Android refuses the judged app, or an action fails. */
  public void run(JSONArray steps) throws Exception {
    for (int index = 0; index < steps.length(); index++) {
      Step step = new Step(steps.getJSONObject(index));
      try {
        perform(step, platform.app(step.app), isLastInstall(steps, index));
      } catch (ActionFailed failed) {
        failedAction = failed.getMessage();
        log.add(momentOf(step) + "failed: " + failedAction);
      }
      if (failedAction != null || installFailure != null) return;
    }
  }

  /** Null if none did. */
  public String failedAction() {
    return failedAction;
  }

  /** The observation of a trial that ended before its probe began. Null for any other. */
  public JSONObject unreached() throws JSONException {
    if (hasCalled || (failedAction == null && installFailure == null)) return null;
    return new JSONObject("{reached: false, callbacks: [], effects: []}").putOpt(
      "installFailure",
      installFailure
    );
  }

  private void perform(Step step, App app, boolean isLastInstall) throws Exception {
    Observer observer = platform.observer();
    switch (step.verb) {
      case "user":
        values.addUser(step.text("user"), true);
        break;
      case "install":
        String refusal = app.install(step.json.getInt("version"));
        if (refusal != null && !isLastInstall) throw new Unfit(
          "Android refused to install " +
            (step.app.equals(APP) ? "the earlier version" : step.app) +
            ": " +
            refusal
        );
        installFailure = refusal;
        if (!step.app.equals(APP)) otherUids.put(step.app, app.uid());
        break;
      case "permit":
        app.permit(step.strings("granted"), step.strings("requested"));
        break;
      case "home":
        platform.goHome();
        break;
      case "ui":
        platform.runSteps(step.text("when"));
        break;
      case "start":
        states.put(step.app, step.text("state"));
        String state = app.start(step.text("state"));
        if (!state.equals(step.text("state"))) throw unfit(
          step,
          "its state is " + state + ", not " + step.text("state")
        );
        break;
      case "check":
        Facts facts = app.facts();
        List<String> differences = facts == null ? new ArrayList<>() : facts.differencesFrom(step);
        if (!differences.isEmpty()) throw unfit(step, String.join("; ", differences));
        break;
      case "idle":
        app.fallIdle();
        break;
      case "action":
        act(step, app);
        break;
      case "prepare":
        hasCalled = true;
        observer.prepare(values.invocationOf(step));
        break;
      case "judged":
        if (!hasLostCaller) observer.call();
        break;
      case "offer":
        observer.offerSeeds();
        break;
      case "observe":
        observer.finish();
        break;
      case "recount":
        observer.recount();
        break;
      default:
        throw new IllegalArgumentException("a script has no verb " + step.verb);
    }
  }

  private void act(Step step, App app) throws Exception {
    boolean isCall = step.text("action").equals("call");
    // An app that is to run code has to be running, though the case never started it.
    if (isCall) states.putIfAbsent(step.app, "background");
    if (isCall && !app.isAlive()) startAgain(step.app);
    if (isCall && hasCalled) platform.observer().pause();
    String done = actions.perform(step, app);
    platform.settle();
    if (isCall && hasCalled) platform.observer().resume();
    if (states.containsKey(step.app) && !app.isAlive()) {
      startAgain(step.app);
      done += ", so its process ended and it was started again";
    }
    if (states.containsKey(APP) && !platform.app(APP).isAlive()) {
      startAgain(APP);
      done += ", so the judged app's process ended and it was started again";
    }
    log.add(momentOf(step) + done);
    if (hasCalled) platform.observer().afterAction();
  }

  private void startAgain(String name) throws Exception {
    hasLostCaller |= hasCalled && name.equals(APP);
    String state = platform.app(name).start(states.get(name));
    if (!state.equals(states.get(name))) throw new ActionFailed(
      "the app came back as " + state + ", not " + states.get(name)
    );
  }

  /** Only the refusal of the judged app as the case describes it is an observation. */
  private static boolean isLastInstall(JSONArray steps, int index) throws JSONException {
    for (int later = index + 1; later < steps.length(); later++) {
      if (steps.getJSONObject(later).getString("verb").equals("install")) return false;
    }
    return true;
  }

  private static String momentOf(Step step) {
    String who = step.app.equals(APP) ? "" : ", " + step.app;
    return step.json.optString("when", "before") + " the call" + who + ": ";
  }

  private static Unfit unfit(Step step, String how) {
    String who = step.app.equals(APP) ? "the app" : "the app " + step.app;
    return new Unfit(who + " is not as the spec says: " + how);
  }
}

package dpc.driver;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** One probe in one freshly installed app. A control is a trial too. */
final class Trial {

  private static final long STATE_LIMIT_MS = 15_000;

  private final Device device;
  private final PlannedTest test;
  private final PlannedApp app;
  private final Steps steps;
  private final String screenshotName;
  private final List<String> notes = new ArrayList<>();
  private final Grants grants;
  /** The run as far as it has come. */
  private final JSONObject run = new JSONObject();
  private Seeds seeds;
  private Screen screen;

  Trial(Device device, PlannedTest test, PlannedApp app, Steps steps, String screenshotName) {
    this.device = device;
    this.test = test;
    this.app = app;
    this.steps = steps;
    this.screenshotName = screenshotName;
    grants = new Grants(device, app);
  }

  Run run() {
    try (Undo undo = new Undo()) {
      observe(undo);
      run.put("notes", new JSONArray(notes));
    } catch (Exception | AssertionError failure) {
      return Run.notObserved(failure, run.has("observation") ? run : null);
    }
    return new Run(run);
  }

  private void observe(Undo undo) throws Exception {
    screen = new Screen(device);
    screen.wake();
    seeds = new Seeds(device);
    seeds.plant(test.seeds, undo);
    run.put("kind", "observed").put("seeds", seeds.values).put("notes", new JSONArray());
    if (!test.seed.isEmpty() && !seeds.values.has(test.seed)) {
      throw new Skip("this device has no " + test.seed + " that the driver can read");
    }
    String refusal = install(undo);
    if (refusal != null) {
      JSONObject nothing = new JSONObject("{reached: false, callbacks: [], effects: []}");
      run.put("observation", nothing.put("installFailure", refusal));
      return;
    }
    if (test.json.optBoolean("hasSteps")) screen.inDriverActivity(() -> steps.before(screen.ui));
    if (test.effect.equals("kill")) screen.launch(Apps.OTHER_PACKAGE, "dpc.probe.ProbeActivity");
    screen.goHome();
    undo.add(screen::goHome);
    if (grants.needsPrivilege()) runInDriver(undo);
    else runInApp(undo);
  }

  /** Gives the package manager's words if it refuses the app. */
  private String install(Undo undo) throws Exception {
    device.apps.uninstall(app.packageName);
    undo.add(() -> device.apps.uninstall(app.packageName));
    if (app.json.has("earlierApk")) {
      String refusal = device.apps.install(app, app.json.getString("earlierApk"));
      if (refusal != null) throw new RigFailure(
        "the earlier version was not installed: " + refusal
      );
      JSONArray granted = app.json.getJSONObject("updatedFrom").optJSONArray("granted");
      grants.apply(Json.list(granted, String.class), new ArrayList<>());
    }
    return device.apps.install(app, app.json.getString("apk"));
  }

  private void runInApp(Undo undo) throws Exception {
    grants.apply(app.granted, app.requested);
    ProbeLink link = ProbeLink.toApp(device.context, app.packageName);
    JSONObject facts = start(link);
    app.verify(facts, true);
    if (app.unused.equals("before-call")) {
      Disuse.impose(device, screen, app);
      facts = start(link);
      app.verify(facts, false);
    }
    run.put("facts", facts);
    call(link, app.packageName, undo);
  }

  /** The app's process has to run before its activity does, to see that come to the front. */
  private JSONObject start(ProbeLink link) throws Exception {
    link.ask("facts");
    screen.wake();
    if (app.state.equals("foreground")) screen.launch(app.packageName, "dpc.probe.LaunchActivity");
    Device.await(STATE_LIMIT_MS, () -> {
      String state = link.ask("facts").getString("state");
      if (state.equals("unfocused")) screen.dismissOldTargetWarning();
      return state.equals(app.state);
    });
    return link.ask("facts");
  }

  private void runInDriver(Undo undo) throws Exception {
    if (test.restricts(app)) {
      throw new Skip(
        "a restricted app with a privileged permission cannot be installed on a device"
      );
    }
    // Here a success would be the case's pass, and the driver would have it on any build.
    if (
      app == test.app &&
      (app.state.equals("background") || new Catalogue(device).isDriversOwn(test.seed))
    ) {
      throw new Skip(
        "a privileged app runs in the driver, which is never in the background and owns the seeds"
      );
    }
    grants.requireHeldByShell();
    notes.add("ran in the driver, under the shell's identity and the driver's target SDK");
    ProbeLink link = ProbeLink.inDriver(device.context, app.packageName);
    if (app.state.equals("foreground")) undo.add(screen.openDriverActivity()::close);
    JSONObject facts = link
      .ask("facts")
      .put("identity", "shell")
      .put("held", new JSONArray(app.granted));
    run.put("facts", facts);
    device.asShell(
      () -> call(link, device.context.getPackageName(), undo),
      app.granted.toArray(new String[0])
    );
  }

  private JSONObject call(ProbeLink link, String caller, Undo undo) throws Exception {
    ProbeCall call = new ProbeCall(link, test);
    call.prepare(app);
    Effects effects = new Effects(device, screen, test, caller, undo);
    call.make();
    // The app may not live until the end, and what it has by now may be a leak.
    run.put("observation", link.readReport().getJSONObject("observation"));
    steps.after(screen.ui);
    JSONObject seen = new JSONObject();
    if (test.isAboutScreen()) {
      run.put("screenshot", screen.capture(screenshotName));
      seen.put("screen", new JSONObject().put("viewText", screen.viewText()));
    } else if (test.isAboutPrompt()) {
      JSONObject prompt = new JSONObject().put("ids", new JSONArray(screen.awaitPromptIds()));
      seen.put("prompt", prompt.put("gained", new JSONArray(grants.gained())));
    } else if (test.sight.equals("rate")) {
      seen.put("rate", call.measureRate());
    } else {
      if (app == test.app && test.guardsSeeds) call.insist();
      call.awaitEffects(effects, seeds);
      // Some are gone by the time of the last callback, and some come only with it.
      effects.seen();
      call.awaitCallbacks(seeds);
      seen.put("effects", effects.seen());
    }
    JSONObject report = link.readReport();
    JSONObject observation = report.getJSONObject("observation");
    run.put("observation", observation);
    ProbeLink.requireSound(report);
    if (app.unused.equals("after-call")) {
      Disuse.impose(device, screen, app);
      seen.put("effects", effects.lasting());
    }
    for (String key : Json.list(seen.names(), String.class)) observation.put(key, seen.get(key));
    notes.addAll(Json.list(report.getJSONArray("notes"), String.class));
    return run;
  }
}

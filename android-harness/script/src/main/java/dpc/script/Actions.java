package dpc.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.json.JSONObject;

/** Carries out what a spec lists under {@code before} and {@code after}. */
final class Actions {

  private final Platform platform;
  private final Values values;

  Actions(Platform platform, Values values) {
    this.platform = platform;
    this.values = values;
  }

  /** Says what it did. */
  String perform(Step step, App app) throws Exception {
    String action = step.text("action");
    switch (action) {
      case "grant":
      case "revoke":
        boolean isGrant = action.equals("grant");
        for (String permission : step.strings("value")) app.setHeld(permission, isGrant);
        return (isGrant ? "granted " : "revoked ") + String.join(", ", step.strings("value"));
      case "appOp":
        return each(step.members("value"), (op, mode) -> {
          app.setAppOp(op, (String) mode);
          return "set " + op + " to " + mode;
        });
      case "admin":
        app.makeAdmin(step.text("value"));
        return "made the app a device administrator (" + step.text("value") + ")";
      case "update":
        String refusal = app.install(step.json.getInt("value"));
        if (refusal != null) throw new ActionFailed("Android refused the update: " + refusal);
        return "updated the app";
      case "open":
        String state = app.start("foreground");
        if (!state.equals("foreground")) throw new ActionFailed("the app opened as " + state);
        return "opened the app";
      case "leave":
        return "went to the home screen" + app.leave();
      case "restart":
        app.kill();
        return "killed the app";
      case "call":
        return call(step, app);
      case "broadcast":
        app.receive(step.text("value"));
        return "the app began to handle " + step.text("value");
      case "location":
        platform.switchLocation(step.json.getBoolean("value"));
        return "switched the location " + wordFor(step.json.get("value"));
      case "sensors":
        return each(step.members("value"), (sensor, isOn) -> {
          platform.switchSensor(sensor, (Boolean) isOn);
          return "switched the " + sensor + " " + wordFor(isOn);
        });
      case "setting":
        return each(step.members("value"), (table, settings) ->
          each(Step.members((JSONObject) settings), (key, value) -> {
            platform.putSetting(table, key, value.toString());
            return "set " + table + " " + key + " to " + value;
          })
        );
      case "addUser":
        return (
          "made the user " +
          step.text("value") +
          ", with the id " +
          values.addUser(step.text("value"), false)
        );
      case "tap":
        platform.tap(step.text("value"));
        return "tapped " + step.text("value");
      case "wait":
        platform.pass(step.json.getInt("value"));
        return "waited " + step.json.getInt("value") + " s";
      default:
        throw new IllegalArgumentException("a script has no action " + action);
    }
  }

  /** Its result is not quoted: on a device that may be the user's own data. */
  private String call(Step step, App app) throws Exception {
    String call = step.text("value");
    JSONObject observation = app.call(values.invocationOf(step)).getJSONObject("observation");
    JSONObject thrown = observation.optJSONObject("thrown");
    if (thrown != null) throw new ActionFailed(
      call + " threw " + thrown.getJSONArray("types").getString(0) + ": " + thrown.opt("message")
    );
    if (!observation.getBoolean("reached")) throw new ActionFailed(call + " was not reached");
    if (!step.json.has("save")) return "called " + call;
    if (observation.isNull("returned")) throw new ActionFailed(call + " returned null");
    values.save(step.text("save"), app);
    return "called " + call + ", and saved its result as " + step.text("save");
  }

  private interface Change {
    String make(String key, Object value) throws Exception;
  }

  private static String each(Map<String, Object> members, Change change) throws Exception {
    List<String> done = new ArrayList<>();
    for (Map.Entry<String, Object> one : members.entrySet()) {
      done.add(change.make(one.getKey(), one.getValue()));
    }
    return String.join(", ", done);
  }

  private static String wordFor(Object isOn) {
    return (Boolean) isOn ? "on" : "off";
  }
}

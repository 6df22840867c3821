package dpc.host.guest.trial;

import android.content.pm.ApplicationInfo;
import android.location.LocationManager;
import android.os.UserHandle;
import dpc.host.guest.standin.SettingsProvider;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.SystemServer;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Idle;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.RigError;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** Carries out an app's {@code before} and {@code after}, and reads back what each action did. */
final class Actions {

  /** An action did not have its effect, so the trial proves nothing. */
  static final class Failed extends Exception {

    private static final long serialVersionUID = 1;

    Failed(String message) {
      super(message);
    }
  }

  private static final int LONGEST_TRANSITION_S = 12;

  private final Request request;
  private final ApplicationInfo app;
  private final List<String> notes;
  private boolean hasLeft;

  Actions(Request request, ApplicationInfo app, List<String> notes) {
    this.request = request;
    this.app = app;
    this.notes = notes;
  }

  /** Starts the app in its state. */
  AndroidProcess start() {
    boolean inFront = request.state().equals("foreground");
    AndroidProcess process = inFront ? Activities.startInFront(app) : Activities.startBehind(app);
    Idle.settle();
    return process;
  }

  /** Gives the app's process, which is a new one if an action has ended the old. */
  AndroidProcess run(String when, List<JSONObject> actions, AndroidProcess first)
    throws Failed, JSONException {
    AndroidProcess process = first;
    for (JSONObject action : actions) {
      String done = when + " the call: " + perform(action, process);
      Idle.settle();
      if (process.isDead()) {
        process = start();
        requireState(request.state());
        done += ", so its process ended and it was started again";
      }
      notes.add(done);
    }
    return process;
  }

  /** Takes back what the app's removal does not. A changed setting takes a new boot. */
  void undo() {
    if (hasLeft) Activities.allowAppSwitches();
  }

  /** Says what it did. */
  private String perform(JSONObject action, AndroidProcess process) throws Failed, JSONException {
    String verb = action.keys().next();
    switch (verb) {
      case "grant", "revoke":
        List<String> permissions = Request.strings(action.getJSONArray(verb));
        for (String permission : permissions) {
          String failure = Grants.change(app, permission, verb.equals("grant"));
          if (failure != null) throw new Failed(failure);
        }
        return (verb.equals("grant") ? "granted " : "revoked ") + String.join(", ", permissions);
      case "location":
        return switchLocation(action.getBoolean(verb));
      case "setting":
        return set(action.getJSONObject(verb));
      case "leave":
        return leave();
      case "restart":
        ProcessTable.kill(process.pid());
        return "killed the app";
      default:
        throw new RigError("the host has no action " + verb);
    }
  }

  private String leave() throws Failed {
    if (!Activities.stateOf(app).equals("foreground")) throw new Failed(
      "the app cannot leave the screen, as it is not on it"
    );
    hasLeft = true;
    Activities.goHome();
    Idle.settle();
    // No window is ever drawn, so the transition to the home screen ends only by its time-out.
    int seconds = 0;
    for (; !isBehind() && seconds < LONGEST_TRANSITION_S; seconds++) {
      Clock.skip(1000);
      Idle.settle();
    }
    if (!isBehind()) throw new Failed(
      "Android still takes the app for visible, in the state " + Activities.stateOf(app)
    );
    return (
      "went to the home screen" + (seconds == 0 ? "" : ", which took Android " + seconds + " s")
    );
  }

  private boolean isBehind() {
    return Activities.stateOf(app).equals("background") && !Activities.isVisible(app);
  }

  private static String switchLocation(boolean isOn) throws Failed {
    LocationManager manager = SystemServer.context().getSystemService(LocationManager.class);
    SettingsProvider.give("secure/location_mode", isOn ? "3" : "0", false);
    Idle.settle();
    String word = isOn ? "on" : "off";
    if (manager.isLocationEnabledForUser(UserHandle.SYSTEM) != isOn) throw new Failed(
      "the location did not go " + word
    );
    return "switched the location " + word;
  }

  /** The real provider has checks of its own, so only a control may have the stand-in's answer. */
  private String set(JSONObject tables) throws JSONException {
    for (String table : tables.keySet()) {
      JSONObject values = tables.getJSONObject(table);
      for (String name : values.keySet()) {
        String value = values.getString(name);
        SettingsProvider.give(table + "/" + name, value, request.namesake().isPresent());
      }
    }
    return "set " + tables;
  }

  private void requireState(String wanted) throws Failed {
    String state = Activities.stateOf(app);
    if (!state.equals(wanted)) throw new Failed(
      "the app came back as " + state + ", not " + wanted
    );
  }
}

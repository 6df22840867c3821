package dpc.script;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** What a running app is, as Android tells it. */
public final class Facts {

  private static final int FIRST_APP_UID = 10_000;
  private static final int UIDS_PER_USER = 100_000;

  private final JSONObject json;

  /**
   * It has {@code uid}, {@code targetSdk} and {@code debuggable} and, of the permissions that the
   * app asks for, those that are {@code held} and those that are {@code unknown} to the build.
   */
  public Facts(JSONObject json) {
    this.json = json;
  }

  /** How they differ from what a step of the verb {@code check} wants. */
  List<String> differencesFrom(Step check) throws JSONException {
    List<String> held = Step.strings(json.getJSONArray("held"));
    List<String> unknown = Step.strings(json.getJSONArray("unknown"));
    List<String> differences = new ArrayList<>();
    for (String name : check.strings("granted")) {
      if (held.contains(name) || unknown.contains(name)) continue;
      differences.add(name + " is under granted, but Android does not give it to this app");
    }
    for (String name : check.strings("requested")) {
      if (!held.contains(name)) continue;
      differences.add(
        name +
          " is under requested, but Android grants it at install; move it to declared, or leave it out"
      );
    }
    int uid = json.getInt("uid");
    if (uid % UIDS_PER_USER < FIRST_APP_UID) {
      differences.add("it runs as uid " + uid + ", not as an app of its own");
    }
    int target = json.getInt("targetSdk");
    int wanted = check.json.getInt("targetSdk");
    if (target != wanted) differences.add("it targets " + target + ", not " + wanted);
    if (json.getBoolean("debuggable") && !check.json.getBoolean("isDebuggable")) {
      differences.add("it is debuggable");
    }
    return differences;
  }
}

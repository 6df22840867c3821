package dpc.host.guest.trial;

import dpc.host.kernel.Branches;
import dpc.script.Step;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** A trial, as {@code protocol.ts} sends it. */
record Request(
  Map<String, App> apps,
  JSONArray steps,
  List<Path> classes,
  boolean awaitsCallback,
  long timeoutMs,
  boolean insists,
  boolean allowsOldTarget,
  boolean isControl,
  boolean disrupts,
  Optional<Fix> fix,
  List<Branches.Turn> forced,
  boolean watchesInstall,
  String seed
) {
  record App(
    List<String> manifests,
    List<String> granted,
    List<String> permissions,
    Optional<List<String>> namesake,
    Optional<String> packageName,
    String user,
    boolean hasOtherSigner
  ) {
    static App parse(JSONObject json) throws JSONException {
      return new App(
        Step.strings(json.getJSONArray("manifests")),
        Step.strings(json.getJSONArray("granted")),
        Step.strings(json.getJSONArray("permissions")),
        Optional.ofNullable(
          json.has("namesake") ? Step.strings(json.getJSONArray("namesake")) : null
        ),
        Optional.ofNullable(json.optString("package", null)),
        json.optString("user", Users.OWNER),
        json.optString("signer").equals("other")
      );
    }
  }

  static Request parse(String line) throws JSONException {
    JSONObject json = new JSONObject(line);
    JSONObject given = json.getJSONObject("apps");
    Map<String, App> apps = new HashMap<>();
    for (String name : given.keySet()) apps.put(name, App.parse(given.getJSONObject(name)));
    return new Request(
      apps,
      json.getJSONArray("steps"),
      Step.strings(json.getJSONArray("classes")).stream().map(Path::of).toList(),
      json.getBoolean("awaitsCallback"),
      json.getLong("timeoutMs"),
      json.getBoolean("insists"),
      json.getBoolean("allowsOldTarget"),
      json.getBoolean("isControl"),
      json.getBoolean("disrupts"),
      Optional.ofNullable(json.has("fix") ? Fix.parse(json.getJSONObject("fix")) : null),
      turns(json.getJSONArray("forced")),
      json.getBoolean("watchesInstall"),
      json.optString("seed")
    );
  }

  boolean isAboutCell() {
    return seed.equals(Seed.CELL.key());
  }

  private static List<Branches.Turn> turns(JSONArray array) throws JSONException {
    List<Branches.Turn> turns = new ArrayList<>();
    for (int index = 0; index < array.length(); index++) {
      JSONObject turn = array.getJSONObject(index);
      turns.add(new Branches.Turn(turn.getString("site"), turn.getInt("way")));
    }
    return turns;
  }
}

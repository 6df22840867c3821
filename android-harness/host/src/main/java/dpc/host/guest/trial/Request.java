package dpc.host.guest.trial;

import dpc.host.kernel.Branches;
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
  String manifest,
  int targetSdk,
  List<String> granted,
  List<String> requested,
  List<String> declared,
  String state,
  Map<String, Object> args,
  String className,
  Path classes,
  boolean awaitsCallback,
  long timeoutMs,
  boolean insists,
  Optional<List<String>> namesake,
  Optional<Fix> fix,
  List<Branches.Turn> forced,
  boolean watchesInstall,
  Optional<String> packageName,
  List<JSONObject> before,
  List<JSONObject> after,
  String seed
) {
  static Request parse(String line) throws JSONException {
    JSONObject json = new JSONObject(line);
    JSONObject given = json.getJSONObject("args");
    Map<String, Object> args = new HashMap<>();
    for (String name : given.keySet()) args.put(name, given.get(name));
    return new Request(
      json.getString("manifest"),
      json.getInt("targetSdk"),
      strings(json.getJSONArray("granted")),
      strings(json.getJSONArray("requested")),
      strings(json.getJSONArray("declared")),
      json.getString("state"),
      args,
      json.getString("className"),
      Path.of(json.getString("classes")),
      json.getBoolean("awaitsCallback"),
      json.getLong("timeoutMs"),
      json.getBoolean("insists"),
      Optional.ofNullable(json.has("namesake") ? strings(json.getJSONArray("namesake")) : null),
      Optional.ofNullable(json.has("fix") ? Fix.parse(json.getJSONObject("fix")) : null),
      turns(json.getJSONArray("forced")),
      json.getBoolean("watchesInstall"),
      Optional.ofNullable(json.optString("package", null)),
      objects(json.optJSONArray("before")),
      objects(json.optJSONArray("after")),
      json.optString("seed")
    );
  }

  List<String> permissions() {
    List<String> all = new ArrayList<>(granted);
    all.addAll(requested);
    all.addAll(declared);
    return all;
  }

  private static List<Branches.Turn> turns(JSONArray array) throws JSONException {
    List<Branches.Turn> turns = new ArrayList<>();
    for (int index = 0; index < array.length(); index++) {
      JSONObject turn = array.getJSONObject(index);
      turns.add(new Branches.Turn(turn.getString("site"), turn.getInt("way")));
    }
    return turns;
  }

  private static List<JSONObject> objects(JSONArray array) throws JSONException {
    List<JSONObject> objects = new ArrayList<>();
    for (int at = 0; array != null && at < array.length(); at++) objects.add(
      array.getJSONObject(at)
    );
    return objects;
  }

  static List<String> strings(JSONArray array) throws JSONException {
    List<String> strings = new ArrayList<>();
    for (int index = 0; index < array.length(); index++) strings.add(array.getString(index));
    return strings;
  }
}

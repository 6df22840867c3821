package dpc.host.guest.sweep;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** What some code may compare its caller and its arguments with. */
final class Clues {

  /** Whether the build has added to the code. */
  boolean isOwn;
  final Set<String> names = new TreeSet<>();
  /** Those of the names that the build has added. */
  final Set<String> ownNames = new TreeSet<>();
  final Set<String> words = new LinkedHashSet<>();
  final Set<Integer> numbers = new LinkedHashSet<>();
  /** What it may look up in a bundle. */
  final Set<String> keys = new LinkedHashSet<>();
  /** What the build's own code may look up in a text that it reads as JSON. */
  final Set<String> jsonKeys = new LinkedHashSet<>();
  /** The values to try for each property that the build's own code keeps from the boot. */
  final Map<String, Set<String>> bootSwitches = new LinkedHashMap<>();

  /** Far from a method's own body, stock Android's constants are seldom for its arguments. */
  void add(Clues other, boolean isBody) {
    isOwn |= other.isOwn;
    names.addAll(other.names);
    ownNames.addAll(other.ownNames);
    bootSwitches.putAll(other.bootSwitches);
    if (!isBody && !other.isOwn) return;
    words.addAll(other.words);
    numbers.addAll(other.numbers);
    keys.addAll(other.keys);
    jsonKeys.addAll(other.jsonKeys);
  }

  JSONObject toJson() throws JSONException {
    return new JSONObject()
      .put("isOwn", isOwn)
      .put("names", new JSONArray(names))
      .put("ownNames", new JSONArray(ownNames))
      .put("words", new JSONArray(words))
      .put("numbers", new JSONArray(numbers))
      .put("keys", new JSONArray(keys))
      .put("jsonKeys", new JSONArray(jsonKeys))
      .put("bootSwitches", new JSONObject(bootSwitches));
  }
}

package dpc.driver;

import dpc.script.ActionFailed;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The users that a trial adds to the device. */
final class Users {

  private static final String NAME = "dpc-test";
  private static final Pattern CREATED = Pattern.compile("Success: created user id (\\d+)");
  private static final Pattern LISTED = Pattern.compile("UserInfo\\{(\\d+):" + NAME + ":");

  private final Device device;
  private final Undo undo;
  private final Map<String, Integer> ids = new HashMap<>();

  Users(Device device, Undo undo) {
    this.device = device;
    this.undo = undo;
    ids.put("owner", device.user);
  }

  int add(String kind, boolean isToRun) throws Exception {
    String profile = kind.equals("work") ? "--profileOf " + device.user + " --managed " : "";
    Matcher created = CREATED.matcher(device.shell("pm create-user " + profile + NAME));
    if (!created.find()) throw new Skip(
      "this device has no room for " + (profile.isEmpty() ? "a second user" : "a work profile")
    );
    int id = Integer.parseInt(created.group(1));
    undo.add(() -> remove(device, id));
    ids.put(kind, id);
    if (isToRun && !device.shell("am start-user -w " + id).contains("Success")) {
      throw new ActionFailed("Android did not start the user " + id);
    }
    return id;
  }

  int idOf(String kind) {
    return ids.get(kind);
  }

  /** Those of a test that was killed. */
  static void removeLeftovers(Device device) throws Exception {
    Matcher listed = LISTED.matcher(device.shell("pm list users"));
    while (listed.find()) remove(device, Integer.parseInt(listed.group(1)));
  }

  private static void remove(Device device, int id) throws Exception {
    if (!device.shell("pm remove-user " + id).contains("Success")) {
      throw new RigFailure("the user " + id + " was not removed");
    }
  }
}

package dpc.driver;

import org.json.JSONObject;

/** Gives the device the settings that a test needs, for as long as it runs. */
final class DeviceSettings {

  private static final String UNSET = "null";

  private DeviceSettings() {}

  static void apply(PlannedTest test, Lab lab, Device device, Undo undo) throws Exception {
    for (JSONObject setting : Json.list(test.json.getJSONArray("settings"), JSONObject.class)) {
      String command = setting.getString("command");
      String name = setting.getString("namespace") + " " + setting.getString("key");
      String wanted = setting.getString("value");
      String before = read(device, command, name);
      if (before.equals(wanted)) continue;
      if (!lab.isDisposable) throw new Skip(
        "it would set " + name + " to " + wanted + ", " + Lab.OPT_IN
      );
      undo.add(() -> write(device, command, name, before));
      write(device, command, name, wanted);
    }
  }

  private static String read(Device device, String command, String name) throws Exception {
    return device.shell(command + " get " + name).trim();
  }

  /** Newer releases refuse some flags to the shell, and say so only on standard error. */
  private static void write(Device device, String command, String name, String value)
    throws Exception {
    device.shell(
      command + (value.equals(UNSET) ? " delete " + name : " put " + name + " " + value)
    );
    String actual = read(device, command, name);
    if (!actual.equals(value)) throw new RigFailure(
      name + " is " + actual + " after it was set to " + value
    );
  }
}

package dpc.driver;

import dpc.script.ActionFailed;
import org.json.JSONObject;

/** Gives the device the settings that a test needs, for as long as it runs. */
final class DeviceSettings {

  private static final String SETTINGS = "settings";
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

  /** For an action. Its test is one that runs only on a disposable device. */
  static void change(Device device, String name, String wanted, Undo undo) throws Exception {
    String before = read(device, SETTINGS, name);
    if (!(name + before + wanted).matches("\\S+ \\S+") || before.isEmpty() || wanted.isEmpty()) {
      throw new Skip(
        "the driver's shell cannot write an empty text or one with spaces, as " + name + " needs"
      );
    }
    undo.add(() -> write(device, SETTINGS, name, before));
    try {
      write(device, SETTINGS, name, wanted);
    } catch (RigFailure unchanged) {
      throw new ActionFailed(unchanged.getMessage());
    }
  }

  /** No public API tells the state of these switches, so the service's dump has to change. */
  static void switchSensor(Device device, String sensor, boolean isOn, Undo undo) throws Exception {
    String command = "cmd sensor_privacy %s " + device.user + " " + sensor;
    String before = device.shell("dumpsys sensor_privacy");
    device.shell(String.format(command, isOn ? "disable" : "enable"));
    if (!device.shell("dumpsys sensor_privacy").equals(before)) {
      if (!isOn) undo.add(() -> device.shell(String.format(command, "disable")));
    } else if (!isOn) {
      throw new Skip("this device has no " + sensor + " switch, or that is off already");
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

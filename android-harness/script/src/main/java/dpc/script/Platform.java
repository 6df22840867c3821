package dpc.script;

/** What a target does for a script. Each change is read back, and fails if it has no effect. */
public interface Platform {
  /** By its name in the case. */
  App app(String name) throws Exception;

  Observer observer();

  /** Makes the {@code second} user or the {@code work} profile, and gives its id. */
  int addUser(String kind, boolean isToRun) throws Exception;

  /** Shows the home screen. */
  void goHome() throws Exception;

  /** Runs the case's class of steps, {@code before} or {@code after} the call. */
  void runSteps(String when) throws Exception;

  void tap(String label) throws Exception;

  void switchLocation(boolean isOn) throws Exception;

  /** The sensor is {@code camera} or {@code microphone}. */
  void switchSensor(String sensor, boolean isOn) throws Exception;

  void putSetting(String table, String key, String value) throws Exception;

  void pass(int seconds) throws Exception;

  /** Waits until the system has acted on the last change. */
  void settle() throws Exception;
}

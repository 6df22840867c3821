package dpc.script;

import java.util.List;
import org.json.JSONObject;

/** One app of a trial, on some target. Each change is read back, and fails if it has no effect. */
public interface App {
  /** Gives the package manager's words if it refuses the manifest, and null if it installs it. */
  String install(int version) throws Exception;

  /** Comes before the app starts, as some of these changes kill it. */
  void permit(List<String> granted, List<String> withheld) throws Exception;

  /** Starts it in the foreground or the background, and gives the state that it came to. */
  String start(String state) throws Exception;

  /** Null where the driver stands in for the app, and so has no facts but its own. */
  Facts facts() throws Exception;

  int uid() throws Exception;

  /** Whether the process that {@link #start} left is still there. */
  boolean isAlive() throws Exception;

  /** Does as the user would in Settings. */
  void setHeld(String permission, boolean isToHold) throws Exception;

  void setAppOp(String op, String mode) throws Exception;

  /** The role is {@code active}, {@code device-owner} or {@code profile-owner}. */
  void makeAdmin(String role) throws Exception;

  /** Presses the Home key, and gives a remark on how the app left, which may be empty. */
  String leave() throws Exception;

  void kill() throws Exception;

  /** Has the system send a broadcast, which the app handles until its judged call is over. */
  void receive(String action) throws Exception;

  /** Has Android find that it was not used for months. */
  void fallIdle() throws Exception;

  /** Makes a call that is not judged, and gives the report of {@code dpc.probe.ProbeRun}. */
  JSONObject call(Invocation invocation) throws Exception;

  /** Keeps the result of its last call, and gives that in a form which any app's call can take. */
  Object saved(String name) throws Exception;
}

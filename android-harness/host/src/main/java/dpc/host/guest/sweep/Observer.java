package dpc.host.guest.sweep;

import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.pm.PermissionInfo;
import android.os.UserHandle;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Packages;
import dpc.host.image.SigningKey;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Idle;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.RigError;
import dpc.probe.Session;
import java.io.IOException;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** The app that makes the calls. Whatever a call does to it is put right before the next. */
final class Observer {

  /** There can be no such app, and the system is none the worse. */
  static final class Unfit extends Exception {

    private static final long serialVersionUID = 1;

    Unfit(String message) {
      super(message);
    }
  }

  private final String description;
  private final List<String> granted;
  private final String state;
  private final String name;
  private final String manifest;
  private final SigningKey key;
  private ApplicationInfo app;
  private AndroidProcess process;
  /** The activity that was in front once the app had started. */
  private Object top;

  Observer(JSONObject json) throws Unfit, JSONException, InterruptedException {
    description = json.toString();
    granted = Json.strings(json.getJSONArray("granted"));
    state = json.getString("state");
    name = json.getString("package");
    manifest = json.getString("manifest");
    boolean isPrivileged = false;
    for (String permission : granted) {
      int protection = protectionOf(permission);
      if (protection < 0) throw new Unfit("this build does not define " + permission);
      isPrivileged |= isPrivileged(protection);
    }
    key = isPrivileged ? SigningKey.PLATFORM : SigningKey.APP;
    install();
  }

  /** Whether an ordinary app cannot get a permission of this protection. */
  static boolean isPrivileged(int protection) {
    return protection > PermissionInfo.PROTECTION_DANGEROUS;
  }

  boolean is(JSONObject json) {
    return description.equals(json.toString());
  }

  AndroidProcess process() {
    return process;
  }

  /** Starts it again if it has been killed, moved or covered, or has lost a permission. False if not. */
  boolean restore() throws Unfit, InterruptedException {
    if (isAsDescribed() && Activities.top() == top) return false;
    stopOtherActivity();
    Packages.forceStop(app.packageName);
    // A call can make Android forget the process, which then outlives the stop.
    ProcessTable.kill(process.pid());
    Idle.settle();
    ProcessTable.reap();
    if (!start()) {
      remove();
      install();
    }
    return true;
  }

  void remove() {
    ProcessTable.remember(process);
    stopOtherActivity();
    Packages.remove(app);
    Idle.settle();
    ProcessTable.reap();
  }

  private void install() throws Unfit, InterruptedException {
    try {
      app = Packages.install(name, manifest, key);
    } catch (IOException refusal) {
      throw new Unfit(refusal.getMessage());
    }
    Idle.settle();
    if (!start()) throw new RigError(
      "the observer cannot be in the " +
        state +
        " with the permissions " +
        granted +
        ": it has " +
        Activities.stateOf(app)
    );
  }

  /** Whether it is then as described. */
  private boolean start() {
    for (String permission : granted) {
      if (protectionOf(permission) != PermissionInfo.PROTECTION_DANGEROUS) continue;
      Packages.manager().grantRuntimePermission(app.packageName, permission, UserHandle.SYSTEM);
    }
    Idle.settle();
    process = state.equals("foreground")
      ? Activities.startInFront(app)
      : Activities.startBehind(app);
    Idle.settle();
    process.becomeSubject();
    top = Activities.top();
    return isAsDescribed();
  }

  private boolean isAsDescribed() {
    return (
      !process.isDead() &&
      Activities.stateOf(app).equals(state) &&
      granted.stream().allMatch(this::holds)
    );
  }

  private boolean holds(String permission) {
    int answer = Packages.manager().checkPermission(permission, app.packageName);
    return answer == PackageManager.PERMISSION_GRANTED;
  }

  private static void stopOtherActivity() {
    if (Activities.hasActivity(Session.OTHER_PACKAGE)) Packages.forceStop(Session.OTHER_PACKAGE);
  }

  /** Negative if nothing defines it. */
  private static int protectionOf(String permission) {
    try {
      return Packages.manager().getPermissionInfo(permission, 0).getProtection();
    } catch (PackageManager.NameNotFoundException undefined) {
      return -1;
    }
  }
}

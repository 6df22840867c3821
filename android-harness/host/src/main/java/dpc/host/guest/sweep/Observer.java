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
  private final ApplicationInfo app;
  private AndroidProcess process;

  Observer(JSONObject json) throws Unfit, JSONException, InterruptedException {
    description = json.toString();
    granted = Json.strings(json.getJSONArray("granted"));
    state = json.getString("state");
    SigningKey key = SigningKey.APP;
    for (String permission : granted) {
      int protection = protectionOf(permission);
      if (protection < 0) throw new Unfit("this build does not define " + permission);
      if (protection > PermissionInfo.PROTECTION_DANGEROUS) key = SigningKey.PLATFORM;
    }
    try {
      app = Packages.install(json.getString("package"), json.getString("manifest"), key);
    } catch (IOException refusal) {
      throw new Unfit(refusal.getMessage());
    }
    Idle.settle();
    start();
  }

  boolean is(JSONObject json) {
    return description.equals(json.toString());
  }

  AndroidProcess process() {
    return process;
  }

  /** Starts it again if it has been killed or moved, or has lost a permission. */
  void restore() {
    if (isAsDescribed()) return;
    stopOtherActivity();
    Packages.forceStop(app.packageName);
    // A call can make Android forget the process, which then outlives the stop.
    ProcessTable.kill(process.pid());
    Idle.settle();
    ProcessTable.reap();
    start();
  }

  void remove() {
    ProcessTable.remember(process);
    stopOtherActivity();
    Packages.remove(app);
    Idle.settle();
    ProcessTable.reap();
  }

  private void start() {
    for (String permission : granted) {
      if (protectionOf(permission) != PermissionInfo.PROTECTION_DANGEROUS) continue;
      Packages.manager().grantRuntimePermission(app.packageName, permission, UserHandle.SYSTEM);
    }
    Idle.settle();
    process = state.equals("foreground")
      ? Activities.startInFront(app)
      : Activities.startBehind(app);
    Idle.settle();
    // It runs no probe, so the folder of a probe's classes can be any that has none.
    process.becomeSubject();
    if (!isAsDescribed()) throw new RigError(
      "the observer cannot be in the " + state + " with the permissions " + granted
    );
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

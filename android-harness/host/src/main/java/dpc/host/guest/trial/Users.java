package dpc.host.guest.trial;

import android.app.ActivityManager;
import android.content.Intent;
import android.content.pm.UserInfo;
import android.os.UserHandle;
import android.os.UserManager;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.Release;
import dpc.host.guest.system.SystemServer;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Kernel;
import dpc.script.ActionFailed;
import java.util.HashMap;
import java.util.Map;

/** The users of one trial, which the real user manager makes. */
@SuppressWarnings("deprecation")
final class Users {

  static final String OWNER = "owner";

  private static final String MOST_USERS = "4";

  private final Map<String, UserHandle> users = new HashMap<>(Map.of(OWNER, UserHandle.SYSTEM));

  int add(String kind, boolean isToRun) throws ActionFailed {
    Residue.note("the users");
    // A product raises the framework's limit of one user in an overlay, which the host does not load.
    Kernel.PROPERTIES.put("fw.max_users", MOST_USERS);
    UserInfo user = kind.equals("work") ? makeProfile(kind) : manager().createUser(kind, 0);
    if (user == null) throw new ActionFailed("Android did not make the user " + kind);
    users.put(kind, user.getUserHandle());
    if (user.isManagedProfile() && Release.API < 30) announceProfile(user.getUserHandle());
    Idle.settle();
    if (isToRun) start(user.id, user.isManagedProfile());
    Stage.copySeed();
    // Android keeps a last fix for each user.
    Whereabouts.report();
    return user.id;
  }

  UserHandle named(String kind) {
    return users.get(kind);
  }

  private static UserInfo makeProfile(String name) {
    int flags = UserInfo.FLAG_MANAGED_PROFILE;
    if (Release.API < 30) return Reflect.call(
      manager(),
      "createProfileForUser",
      name,
      flags,
      UserHandle.USER_SYSTEM
    );
    return manager().createProfileForUser(
      name,
      UserManager.USER_TYPE_PROFILE_MANAGED,
      0,
      UserHandle.USER_SYSTEM
    );
  }

  /** On a device the provisioning app says this, and the location service knows of no profile until then. */
  private static void announceProfile(UserHandle profile) {
    Intent added = new Intent(Intent.ACTION_MANAGED_PROFILE_ADDED)
      .putExtra(Intent.EXTRA_USER, profile)
      .putExtra(Intent.EXTRA_USER_HANDLE, profile.getIdentifier());
    SystemServer.context().sendBroadcastAsUser(added, UserHandle.SYSTEM);
  }

  private static void start(int id, boolean isProfile) throws ActionFailed {
    // From API 34, a profile that is started in the background is not visible with its parent.
    boolean hasStarted =
      isProfile && Release.API >= 34
        ? SystemServer.activities().startProfile(id)
        : SystemServer.activities().startUserInBackground(id);
    if (!hasStarted) throw new ActionFailed("Android did not start the user " + id);
    Idle.await("the user " + id + " to be unlocked", () ->
      SystemServer.activities().isUserRunning(id, ActivityManager.FLAG_AND_UNLOCKED)
    );
    Idle.settle();
  }

  private static UserManager manager() {
    return SystemServer.context().getSystemService(UserManager.class);
  }
}

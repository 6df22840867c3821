package dpc.host.guest.trial;

import android.app.admin.DeviceAdminReceiver;
import android.app.admin.DevicePolicyManager;
import android.content.ComponentName;
import android.content.Context;
import android.content.pm.ApplicationInfo;
import android.os.ServiceManager;
import android.os.UserHandle;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.Release;
import dpc.host.guest.system.SystemServer;
import dpc.host.kernel.Idle;
import dpc.script.ActionFailed;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes an app a device administrator or an owner, through the real device policy service. */
final class Administrators {

  /** The receiver that {@code script.ts} adds names this resource. */
  private static final String RESOURCE = "dpc_admin";
  private static final String POLICIES = Stream.of(
    "limit-password",
    "watch-login",
    "reset-password",
    "force-lock",
    "wipe-data",
    "expire-password",
    "encrypted-storage",
    "disable-camera",
    "disable-keyguard-features"
  )
    .map("<%s/>"::formatted)
    .collect(
      Collectors.joining("", "<device-admin><uses-policies>", "</uses-policies></device-admin>")
    );

  private Administrators() {}

  /** The XML resources that an app with this manifest needs. */
  static Map<String, String> resourcesFor(String manifest) {
    return manifest.contains("@xml/" + RESOURCE) ? Map.of(RESOURCE, POLICIES) : Map.of();
  }

  /** The role is {@code active}, {@code device-owner} or {@code profile-owner}. */
  static void appoint(ApplicationInfo app, String role) throws ActionFailed {
    Residue.note("the device's administrators");
    UserHandle user = UserHandle.getUserHandleForUid(app.uid);
    DevicePolicyManager manager = SystemServer.contextOf(user).getSystemService(
      DevicePolicyManager.class
    );
    ComponentName admin = new ComponentName(app.packageName, DeviceAdminReceiver.class.getName());
    try {
      manager.setActiveAdmin(admin, false, user.getIdentifier());
      if (!role.equals("active")) provision(manager, admin, role, user.getIdentifier());
    } catch (IllegalArgumentException | IllegalStateException | SecurityException refusal) {
      throw new ActionFailed("Android refused the role " + role + ": " + refusal.getMessage());
    }
    Idle.settle();
    boolean hasRole = switch (role) {
      case "device-owner" -> manager.isDeviceOwnerApp(app.packageName);
      case "profile-owner" -> manager.isProfileOwnerApp(app.packageName);
      default -> manager.isAdminActive(admin);
    };
    if (!hasRole) throw new ActionFailed("Android did not give the app the role " + role);
  }

  /** An owner can be set only during the user's set-up, so that is unfinished meanwhile. */
  private static void provision(
    DevicePolicyManager manager,
    ComponentName admin,
    String role,
    int user
  ) {
    Object service = ServiceManager.getService(Context.DEVICE_POLICY_SERVICE);
    Object policies = Reflect.call(service, "getUserData", user);
    boolean wasSetUp = Reflect.get(policies, "mUserSetupComplete");
    String setter = role.equals("device-owner") ? "setDeviceOwner" : "setProfileOwner";
    Reflect.set(policies, "mUserSetupComplete", false);
    try {
      if (Release.API >= 34) Reflect.call(manager, setter, admin, user);
      else Reflect.call(manager, setter, admin, role, user);
    } finally {
      Reflect.set(policies, "mUserSetupComplete", wasSetUp);
    }
  }
}

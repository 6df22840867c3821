package dpc.driver;

import android.app.AppOpsManager;
import android.content.pm.PackageManager;
import android.content.pm.PermissionInfo;
import dpc.script.ActionFailed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives an app its permissions, by the means that a device has for each. */
final class Grants {

  private enum Means {
    INSTALL,
    RUNTIME,
    APP_OP,
    PRIVILEGE,
  }

  private static final Pattern MODE = Pattern.compile(
    ": (allow|ignore|deny|default|foreground)\\b"
  );

  private final Device device;
  private final PackageManager packages;
  private final PlannedApp app;
  /** The driver sees no app of another user. There, only the app itself reads its grants back. */
  private final boolean isDriversUser;
  private final String subject;

  Grants(Device device, PlannedApp app, int user) {
    this.device = device;
    this.app = app;
    isDriversUser = user == device.user;
    subject = "--user " + user + " " + app.packageName + " ";
    packages = device.context.getPackageManager();
  }

  /** This comes before the app starts, as some of these changes kill it. */
  void apply(List<String> granted, List<String> withheld) throws IOException, RigFailure {
    for (String permission : granted) {
      Means means = meansOf(permission);
      if (means == Means.APP_OP) setOp(permission, "allow");
      if (means != Means.RUNTIME) continue;
      grant(permission);
      if (!isDriversUser) continue;
      for (String part : SplitPermissions.of(permission, packages, app.packageName)) {
        if (!withheld.contains(part)) grant(part);
      }
    }
    for (String permission : withheld) {
      if (meansOf(permission) == Means.APP_OP) setOp(permission, "deny");
    }
  }

  /** Does as the user would in Settings. */
  void change(String permission, boolean isToHold) throws IOException, ActionFailed {
    Means means = meansOf(permission);
    if (means == Means.APP_OP) setOp(permission, isToHold ? "allow" : "deny");
    else if (means == Means.RUNTIME) device.shell(
      "pm " + (isToHold ? "grant " : "revoke ") + subject + permission
    );
    else throw new ActionFailed(permission + " is not one that a user can grant or revoke");
  }

  void setMode(String op, String mode) throws IOException {
    device.shell("appops set --uid " + subject + op + " " + mode);
  }

  /** The first mode that is printed is the uid's or, where it has none, the op's default. */
  boolean hasMode(String op, String mode) throws IOException {
    Matcher first = MODE.matcher(device.shell("appops get --uid " + subject + op));
    return first.find() && first.group(1).equals(mode);
  }

  /** Whether it is to hold a permission that no installed app can get. */
  boolean needsPrivilege() {
    return app.granted.stream().anyMatch(permission -> meansOf(permission) == Means.PRIVILEGE);
  }

  void requireHeldByShell() throws Skip {
    for (String permission : app.granted) {
      if (!holds("com.android.shell", permission)) {
        throw new Skip("it needs a privileged app, and the shell cannot lend " + permission);
      }
    }
  }

  /** The runtime permissions that the app holds, though the spec does not grant them. */
  List<String> gained() {
    List<String> gained = new ArrayList<>(app.requested);
    gained.addAll(app.declared);
    gained.removeIf(name -> meansOf(name) != Means.RUNTIME || !holds(app.packageName, name));
    return gained;
  }

  private void grant(String permission) throws IOException, RigFailure {
    device.shell("pm grant " + subject + permission);
    if (isDriversUser && !holds(app.packageName, permission)) throw new RigFailure(
      "pm did not grant " + permission
    );
  }

  private void setOp(String permission, String mode) throws IOException {
    setMode(AppOpsManager.permissionToOp(permission), mode);
  }

  private boolean holds(String packageName, String permission) {
    return packages.checkPermission(permission, packageName) == PackageManager.PERMISSION_GRANTED;
  }

  private Means meansOf(String permission) {
    PermissionInfo info;
    try {
      info = packages.getPermissionInfo(permission, 0);
    } catch (PackageManager.NameNotFoundException undefined) {
      return Means.INSTALL;
    }
    if (info.getProtection() == PermissionInfo.PROTECTION_DANGEROUS) return Means.RUNTIME;
    boolean hasOp = (info.getProtectionFlags() & PermissionInfo.PROTECTION_FLAG_APPOP) != 0;
    if (hasOp && AppOpsManager.permissionToOp(permission) != null) return Means.APP_OP;
    boolean isOurs = permission.startsWith("dpc.");
    return info.getProtection() == PermissionInfo.PROTECTION_NORMAL || isOurs
      ? Means.INSTALL
      : Means.PRIVILEGE;
  }
}

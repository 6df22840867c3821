package dpc.host.guest.trial;

import android.app.AppOpsManager;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.PermissionInfo;
import android.os.Build;
import android.os.UserHandle;
import com.android.server.SystemConfig;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.Release;
import dpc.host.guest.system.Packages;
import dpc.host.guest.system.SystemServer;
import dpc.host.image.SigningKey;
import dpc.host.image.SystemApps;
import dpc.host.kernel.Idle;
import dpc.script.ActionFailed;
import dpc.script.Unfit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Gives an app the permissions of its spec, by the means that a device has for each. */
@SuppressWarnings("deprecation")
final class Grants {

  private enum Means {
    UNDEFINED,
    INSTALL,
    RUNTIME,
    APP_OP,
    PRIVILEGE,
    SIGNATURE,
  }

  private static final Map<String, Integer> MODES = Map.of(
    "allow",
    AppOpsManager.MODE_ALLOWED,
    "ignore",
    AppOpsManager.MODE_IGNORED,
    "deny",
    AppOpsManager.MODE_ERRORED,
    "default",
    AppOpsManager.MODE_DEFAULT,
    "foreground",
    AppOpsManager.MODE_FOREGROUND
  );

  private final Request.App request;
  private final Set<String> changedOps = new HashSet<>();
  private final boolean isPlatformSigned;
  private final boolean isPrivileged;

  Grants(Request.App request) {
    this.request = request;
    List<Means> needed = meansOf(request.granted());
    boolean needsPrivilege = needsPrivilege(needed);
    boolean needsSignature = needed.contains(Means.SIGNATURE);
    // A control takes the name of its app, so that no probe can tell the two apart by that. Only an
    // update of the preinstalled app is privileged, but the platform's key gives the same permissions.
    boolean hasPrivilegedName = request
      .namesake()
      .map(other -> needsPrivilege(meansOf(other)))
      .orElse(needsPrivilege);
    boolean signatureSuffices = request.granted().stream().noneMatch(Grants::isOnlyForPrivileged);
    isPrivileged =
      !needsSignature &&
      !request.hasOtherSigner() &&
      request.packageName().isEmpty() &&
      request.user().equals(Users.OWNER) &&
      request.manifests().size() == 1 &&
      (hasPrivilegedName || (needsPrivilege && !signatureSuffices));
    isPlatformSigned = needsSignature || (needsPrivilege && !isPrivileged);
  }

  String packageName() {
    return request
      .packageName()
      .orElse(isPrivileged ? SystemApps.PRIVILEGED_SUBJECT : SystemApps.SUBJECT);
  }

  SigningKey key() {
    if (isPlatformSigned) return SigningKey.PLATFORM;
    return request.hasOtherSigner() ? SigningKey.OTHER : SigningKey.APP;
  }

  /** From API 35 a platform-signed app outside the image gets only what the image lists for it. */
  void allowList() {
    if (!isPlatformSigned || Release.API < 35) return;
    Object lists = Reflect.call(SystemConfig.getInstance(), "getPermissionAllowlist");
    Map<String, Object> byPackage = Reflect.call(lists, "getSignatureAppAllowlist");
    byPackage.putIfAbsent(packageName(), byPackage.get(SystemApps.SUBJECT));
  }

  /** This comes before the app starts, as taking some of them away kills it. */
  void apply(ApplicationInfo app, List<String> granted, List<String> withheld) {
    for (String permission : granted) {
      Means means = meansOf(permission);
      if (means == Means.APP_OP) setOp(app, permission, AppOpsManager.MODE_ALLOWED);
      if (means == Means.RUNTIME && !isHeld(app, permission)) {
        Packages.manager().grantRuntimePermission(app.packageName, permission, userOf(app));
      }
    }
    for (String permission : withheld) {
      if (meansOf(permission) == Means.APP_OP) setOp(app, permission, AppOpsManager.MODE_ERRORED);
    }
  }

  /** Does as the user would in Settings. */
  static void change(ApplicationInfo app, String permission, boolean isToHold) throws ActionFailed {
    Means means = meansOf(permission);
    if (means == Means.APP_OP) {
      setOp(app, permission, isToHold ? AppOpsManager.MODE_ALLOWED : AppOpsManager.MODE_ERRORED);
    } else if (means != Means.RUNTIME) {
      throw new ActionFailed(permission + " is not one that a user can grant or revoke");
    } else if (isToHold) {
      Packages.manager().grantRuntimePermission(app.packageName, permission, userOf(app));
    } else {
      Packages.manager().revokeRuntimePermission(app.packageName, permission, userOf(app));
    }
    if (isHeld(app, permission) != isToHold) throw new ActionFailed(
      "the app " + (isToHold ? "does not hold " : "still holds ") + permission
    );
  }

  void setMode(ApplicationInfo app, String op, String name) throws ActionFailed {
    int mode = MODES.get(name);
    try {
      appOps().setUidMode(op, app.uid, mode);
    } catch (IllegalArgumentException unknown) {
      throw new ActionFailed("this build has no app-op " + op);
    }
    changedOps.add(op);
    // The permission policy may put back an op that belongs to a runtime permission.
    Idle.settle();
    if (appOps().unsafeCheckOpRaw(op, app.uid, app.packageName) != mode) {
      throw new ActionFailed("Android did not leave " + op + " at " + name);
    }
  }

  /** An op's mode belongs to the uid, which the privileged app keeps from one trial to the next. */
  void resetOps(ApplicationInfo app) {
    if (!isPrivileged) return;
    for (String permission : request.permissions()) {
      if (meansOf(permission) == Means.APP_OP) changedOps.add(
        AppOpsManager.permissionToOp(permission)
      );
    }
    for (String op : changedOps) {
      appOps().setUidMode(op, app.uid, AppOpsManager.opToDefaultMode(op));
    }
  }

  /** Of what the spec names, what is {@code held} and what is {@code unknown} to this build. */
  JSONObject recordsOf(ApplicationInfo app) throws JSONException {
    JSONArray held = new JSONArray();
    JSONArray unknown = new JSONArray();
    for (String permission : request.permissions()) {
      if (meansOf(permission) == Means.UNDEFINED) unknown.put(permission);
      else if (isHeld(app, permission)) held.put(permission);
    }
    return new JSONObject().put("held", held).put("unknown", unknown);
  }

  void requirePrivilegeAsPlanned(ApplicationInfo app) throws Unfit {
    if (app.isPrivilegedApp() != isPrivileged) throw new Unfit(
      "the app is " + (isPrivileged ? "not " : "") + "privileged, against the spec"
    );
  }

  List<String> notes(ApplicationInfo app) {
    List<String> notes = new ArrayList<>();
    if (isPrivileged) notes.add("ran as a privileged app");
    if (isPlatformSigned) notes.add("ran as an app signed with the platform's key");
    for (String permission : request.permissions()) {
      if (meansOf(permission) == Means.UNDEFINED) notes.add(
        "API " + Release.API + " does not define " + permission + ", so it is only declared"
      );
    }
    String[] asked = packageOf(app).requestedPermissions;
    for (String permission : asked == null ? new String[0] : asked) {
      if (request.permissions().contains(permission)) continue;
      notes.add(
        "the app also asks for " +
          permission +
          ", and " +
          (isHeld(app, permission) ? "holds" : "does not hold") +
          " it"
      );
    }
    return notes;
  }

  /** An app from before runtime permissions does not start until the user has reviewed them. */
  static void confirmReview(ApplicationInfo app) {
    if (app.targetSdkVersion >= Build.VERSION_CODES.M) return;
    String[] asked = packageOf(app).requestedPermissions;
    for (String permission : asked == null ? new String[0] : asked) {
      if (meansOf(permission) != Means.RUNTIME) continue;
      int flag = PackageManager.FLAG_PERMISSION_REVIEW_REQUIRED;
      Packages.manager().updatePermissionFlags(permission, app.packageName, flag, 0, userOf(app));
    }
  }

  /** Reads what is on record, as {@code dumpsys} does, and not a check that may be under test. */
  private static boolean isHeld(ApplicationInfo app, String permission) {
    if (meansOf(permission) == Means.APP_OP) {
      int mode = appOps().unsafeCheckOpRaw(
        AppOpsManager.permissionToOp(permission),
        app.uid,
        app.packageName
      );
      if (mode != AppOpsManager.MODE_DEFAULT) return mode == AppOpsManager.MODE_ALLOWED;
    }
    PackageInfo info = packageOf(app);
    int index =
      info.requestedPermissions == null
        ? -1
        : List.of(info.requestedPermissions).indexOf(permission);
    return (
      index >= 0 &&
      (info.requestedPermissionsFlags[index] & PackageInfo.REQUESTED_PERMISSION_GRANTED) != 0
    );
  }

  /** The platform's signature brings the privileged permissions too. */
  private static boolean needsPrivilege(List<Means> needed) {
    return needed.contains(Means.PRIVILEGE) && !needed.contains(Means.SIGNATURE);
  }

  private static boolean isOnlyForPrivileged(String permission) {
    return (
      meansOf(permission) == Means.PRIVILEGE &&
      infoOf(permission).getProtection() != PermissionInfo.PROTECTION_SIGNATURE
    );
  }

  private static List<Means> meansOf(List<String> permissions) {
    return permissions.stream().map(Grants::meansOf).toList();
  }

  /** Null if nothing defines it. */
  private static PermissionInfo infoOf(String permission) {
    try {
      return Packages.manager().getPermissionInfo(permission, 0);
    } catch (PackageManager.NameNotFoundException undefined) {
      return null;
    }
  }

  private static Means meansOf(String permission) {
    PermissionInfo info = infoOf(permission);
    if (info == null) return Means.UNDEFINED;
    int flags = info.getProtectionFlags();
    if (info.getProtection() == PermissionInfo.PROTECTION_DANGEROUS) return Means.RUNTIME;
    boolean hasOp = (flags & PermissionInfo.PROTECTION_FLAG_APPOP) != 0;
    if (hasOp && AppOpsManager.permissionToOp(permission) != null) return Means.APP_OP;
    if (info.getProtection() == PermissionInfo.PROTECTION_NORMAL) return Means.INSTALL;
    return (flags & PermissionInfo.PROTECTION_FLAG_PRIVILEGED) != 0
      ? Means.PRIVILEGE
      : Means.SIGNATURE;
  }

  private static PackageInfo packageOf(ApplicationInfo app) {
    try {
      return Packages.manager().getPackageInfoAsUser(
        app.packageName,
        PackageManager.GET_PERMISSIONS,
        UserHandle.getUserId(app.uid)
      );
    } catch (PackageManager.NameNotFoundException removed) {
      throw new IllegalStateException(removed);
    }
  }

  private static void setOp(ApplicationInfo app, String permission, int mode) {
    appOps().setUidMode(AppOpsManager.permissionToOp(permission), app.uid, mode);
  }

  private static UserHandle userOf(ApplicationInfo app) {
    return UserHandle.getUserHandleForUid(app.uid);
  }

  private static AppOpsManager appOps() {
    return SystemServer.context().getSystemService(AppOpsManager.class);
  }
}

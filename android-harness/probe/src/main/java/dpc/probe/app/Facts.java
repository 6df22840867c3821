package dpc.probe.app;

import android.app.Activity;
import android.app.ActivityManager;
import android.app.ActivityManager.RunningAppProcessInfo;
import android.app.AppOpsManager;
import android.content.Context;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.pm.PackageManager.NameNotFoundException;
import android.content.pm.PermissionInfo;
import android.os.Process;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** What this process is, as Android tells it. */
@SuppressWarnings("deprecation")
final class Facts {

  private Facts() {}

  static JSONObject of(Context context, Activity front) throws JSONException {
    JSONArray held = new JSONArray();
    JSONArray unknown = new JSONArray();
    for (String permission : requestedBy(context)) {
      try {
        PermissionInfo info = context.getPackageManager().getPermissionInfo(permission, 0);
        if (holds(context, info)) held.put(permission);
      } catch (NameNotFoundException undefined) {
        // Its definer may only be invisible to this app.
        (isGranted(context, permission) ? held : unknown).put(permission);
      }
    }
    ApplicationInfo app = context.getApplicationInfo();
    return new JSONObject()
      .put("identity", "app")
      .put("uid", Process.myUid())
      .put("pid", Process.myPid())
      .put("targetSdk", app.targetSdkVersion)
      .put("debuggable", (app.flags & ApplicationInfo.FLAG_DEBUGGABLE) != 0)
      .put("held", held)
      .put("unknown", unknown)
      .put("state", stateOf(front));
  }

  private static String[] requestedBy(Context context) {
    try {
      String[] names = context
        .getPackageManager()
        .getPackageInfo(context.getPackageName(), PackageManager.GET_PERMISSIONS)
        .requestedPermissions;
      return names == null ? new String[0] : names;
    } catch (NameNotFoundException removed) {
      throw new IllegalStateException(removed);
    }
  }

  /** Special access is an app-op, which overrides the grant unless it is at its default. */
  private static boolean holds(Context context, PermissionInfo permission) {
    boolean isSpecial =
      (permission.getProtectionFlags() & PermissionInfo.PROTECTION_FLAG_APPOP) != 0;
    String op = isSpecial ? AppOpsManager.permissionToOp(permission.name) : null;
    if (op != null) {
      AppOpsManager ops = context.getSystemService(AppOpsManager.class);
      int mode = ops.checkOpNoThrow(op, Process.myUid(), context.getPackageName());
      if (mode != AppOpsManager.MODE_DEFAULT) return mode == AppOpsManager.MODE_ALLOWED;
    }
    return isGranted(context, permission.name);
  }

  private static boolean isGranted(Context context, String permission) {
    return context.checkSelfPermission(permission) == PackageManager.PERMISSION_GRANTED;
  }

  private static String stateOf(Activity front) {
    if (front != null) return front.hasWindowFocus() ? "foreground" : "unfocused";
    RunningAppProcessInfo process = new RunningAppProcessInfo();
    ActivityManager.getMyMemoryState(process);
    return process.importance >= RunningAppProcessInfo.IMPORTANCE_SERVICE
      ? "background"
      : "unfocused";
  }
}

package dpc.driver;

import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The permissions that a release has split off another, and adds to an app with an older target.
 * The user grants them with that one, and {@code pm grant} does not. Those for the background are
 * left out, as the user grants them apart.
 */
@SuppressWarnings("deprecation")
enum SplitPermissions {
  READING("WRITE_EXTERNAL_STORAGE", Integer.MAX_VALUE, "READ_EXTERNAL_STORAGE"),
  PLACES("(READ|WRITE)_EXTERNAL_STORAGE", 29, "ACCESS_MEDIA_LOCATION"),
  MEDIA("(READ|WRITE)_EXTERNAL_STORAGE", 33, "READ_MEDIA_(IMAGES|VIDEO|AUDIO)"),
  HEART_RATE("BODY_SENSORS", 36, "health.READ_HEART_RATE");

  private static final String PREFIX = "android.permission.";

  private final String source;
  private final int belowTarget;
  private final String parts;

  SplitPermissions(String source, int belowTarget, String parts) {
    this.source = PREFIX + source;
    this.belowTarget = belowTarget;
    this.parts = PREFIX + parts;
  }

  /** Those of this permission that the installed version of the app asks for. */
  static List<String> of(String permission, PackageManager packages, String packageName)
    throws RigFailure {
    PackageInfo app;
    try {
      app = packages.getPackageInfo(packageName, PackageManager.GET_PERMISSIONS);
    } catch (PackageManager.NameNotFoundException gone) {
      throw new RigFailure(packageName + " is no longer installed");
    }
    int target = app.applicationInfo.targetSdkVersion;
    List<String> found = new ArrayList<>(Arrays.asList(app.requestedPermissions));
    found.removeIf(part ->
      Arrays.stream(values()).noneMatch(
        split ->
          target < split.belowTarget &&
          permission.matches(split.source) &&
          part.matches(split.parts)
      )
    );
    // An app may ask for a permission that this release does not define.
    found.removeIf(part -> !isDefined(part, packages));
    return found;
  }

  private static boolean isDefined(String permission, PackageManager packages) {
    try {
      return packages.getPermissionInfo(permission, 0) != null;
    } catch (PackageManager.NameNotFoundException undefined) {
      return false;
    }
  }
}

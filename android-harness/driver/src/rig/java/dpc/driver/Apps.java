package dpc.driver;

import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.os.Build;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.json.JSONObject;

/** Installs and removes the apps that the test APK carries. */
@SuppressWarnings("deprecation")
final class Apps {

  static final String OTHER_PACKAGE = "dpc.bystander";

  /** Refusals of what a manifest says. Any other, such as a full disk, is the rig's trouble. */
  private static final Pattern ABOUT_MANIFEST = Pattern.compile(
    "INSTALL_PARSE_FAILED_(MANIFEST_MALFORMED|BAD_MANIFEST|BAD_SHARED_USER_ID)|" +
      "INSTALL_FAILED_(DEPRECATED_SDK_VERSION|DUPLICATE_PERMISSION|BAD_PERMISSION_GROUP|" +
      "SHARED_USER_INCOMPATIBLE|MISSING_SHARED_LIBRARY)"
  );

  private static final Pattern BY_POLICY = Pattern.compile(
    "INSTALL_FAILED_(VERIFICATION_FAILURE|VERIFICATION_TIMEOUT|USER_RESTRICTED)"
  );
  /** {@code INSTALLS_BLOCKED} of {@code src/targets/harness/protocol.ts}. */
  private static final String BLOCKED = "the device blocks installs: ";
  private static final String FIX =
    "In the developer options, turn off \"Verify apps over USB\", and allow installs over USB.";

  private static boolean isOtherAppFresh;

  private final Device device;
  private final PackageManager packages;

  Apps(Device device) {
    this.device = device;
    packages = device.context.getPackageManager();
  }

  /** Once for each process: one that is there already may know another machine's certificate. */
  void installOtherApp() throws Exception {
    if (isOtherAppFresh && has(OTHER_PACKAGE)) return;
    uninstall(OTHER_PACKAGE);
    String refusal = install("apps/bystander.apk", "--user " + device.user);
    if (refusal != null) throw new RigFailure("the other app was not installed: " + refusal);
    isOtherAppFresh = true;
  }

  /** Gives the package manager's words if it refuses the manifest, and null if it installs it. */
  String install(PlannedApp app, int version, int user) throws Exception {
    StringBuilder flags = new StringBuilder("--user " + user);
    for (JSONObject flag : Json.list(app.json.getJSONArray("installFlags"), JSONObject.class)) {
      if (Build.VERSION.SDK_INT >= flag.getInt("since")) flags
        .append(' ')
        .append(flag.getString("flag"));
    }
    return install(app.json.getJSONArray("apks").getString(version), flags.toString());
  }

  /** Removes what an earlier test left under this name. A case may name an app of the user's. */
  void makeRoomFor(String packageName) throws Exception {
    if (isOurs(packageName)) uninstall(packageName);
    else if (has(packageName)) throw new Skip(
      "the device has an app named " + packageName + " already"
    );
  }

  boolean isOurs(String packageName) {
    if (
      packageName.matches("dpc\\.probe\\.v\\p{XDigit}+") || packageName.equals(OTHER_PACKAGE)
    ) return true;
    try {
      packages.getReceiverInfo(new ComponentName(packageName, ProbeLink.RECEIVER), 0);
      return true;
    } catch (PackageManager.NameNotFoundException another) {
      return false;
    }
  }

  /** The shell is asked, since the app may be another user's. */
  int uidOf(String packageName, int user) throws IOException, RigFailure {
    String listed = device.shell("pm list packages -U --user " + user + " " + packageName);
    Matcher uid = Pattern.compile("package:" + Pattern.quote(packageName) + " uid:(\\d+)").matcher(
      listed
    );
    if (!uid.find()) throw new RigFailure("pm does not list " + packageName);
    return Integer.parseInt(uid.group(1));
  }

  void uninstall(String packageName) throws Exception {
    String output = device.shell("pm uninstall " + packageName);
    if (!Device.await(10_000, () -> !has(packageName))) {
      throw new RigFailure(packageName + " was not uninstalled: " + output.trim());
    }
  }

  boolean has(String packageName) {
    return infoOf(packageName) != null;
  }

  boolean isRunning(String packageName) throws IOException {
    String processes = device.shell("pidof " + packageName);
    return !processes.trim().isEmpty();
  }

  /** Null if it is not installed. */
  PackageInfo infoOf(String packageName) {
    try {
      return packages.getPackageInfo(packageName, 0);
    } catch (PackageManager.NameNotFoundException absent) {
      return null;
    }
  }

  /** The package that shows permission prompts, whose name differs by vendor. Null if none does. */
  PackageInfo controller() {
    Intent prompt = new Intent("android.content.pm.action.REQUEST_PERMISSIONS");
    ResolveInfo found = packages.resolveActivity(prompt, PackageManager.MATCH_SYSTEM_ONLY);
    return found == null ? null : infoOf(found.activityInfo.packageName);
  }

  String describeController() {
    PackageInfo controller = controller();
    return controller == null
      ? null
      : controller.packageName + " " + controller.getLongVersionCode();
  }

  private String install(String asset, String flags) throws IOException, RigFailure {
    byte[] apk;
    try {
      apk = device.readAsset(asset);
    } catch (FileNotFoundException notBuilt) {
      byte[] reason = device.readAsset(asset.replaceFirst("apk$", "error"));
      throw new RigFailure(new String(reason, StandardCharsets.UTF_8));
    }
    String command = "pm install -r " + flags + " -S " + apk.length;
    String output;
    try {
      output = device.shell(command, apk).trim();
    } catch (InterruptedIOException stalled) {
      throw new RigFailure(BLOCKED + "an install did not end, so a dialog may be waiting. " + FIX);
    }
    if (output.endsWith("Success")) return null;
    if (ABOUT_MANIFEST.matcher(output).find()) return output;
    if (BY_POLICY.matcher(output).find()) throw new RigFailure(BLOCKED + output + ". " + FIX);
    throw new RigFailure("pm could not install " + asset + ": " + output);
  }
}

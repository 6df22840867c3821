package dpc.driver;

import android.content.pm.PackageInfo;

/**
 * Has the permission controller find an app unused, as CTS does. The test's settings have lowered
 * the threshold from months to a moment; what becomes of the app is the controller's decision.
 */
final class Disuse {

  private static final int JOB_ID = 2;
  private static final long LIMIT_MS = 30_000;
  /** The job's work goes on after the scheduler has seen it end. */
  private static final long AFTERMATH_MS = 5000;

  private Disuse() {}

  static void impose(Device device, Screen screen, PlannedApp app) throws Exception {
    PackageInfo controller = device.apps.controller();
    if (controller == null) throw new Skip("this image has no permission controller");
    screen.goHome();
    // A running app is never unused. A force-stop would itself end what hibernation is to end.
    boolean isGone = Device.await(LIMIT_MS, () -> {
      device.shell("am kill --user " + device.user + " " + app.packageName);
      return !device.apps.isRunning(app.packageName);
    });
    if (!isGone) throw new RigFailure("the app's process did not end");

    String setUp = "com.android.permissioncontroller.action.SET_UP_HIBERNATION";
    device.shell(
      "am broadcast --user " + device.user + " -a " + setUp + " -p " + controller.packageName
    );
    String job = controller.packageName + " " + JOB_ID;
    // The controller skips its first run, or works on stale data in it.
    for (int run = 0; run < 2; run++) {
      awaitWaiting(device, job);
      String output = device.shell("cmd jobscheduler run -u " + device.user + " -f " + job);
      if (!output.contains("Running job")) throw new RigFailure(
        "the job for unused apps did not run: " + output.trim()
      );
    }
    awaitWaiting(device, job);
    Thread.sleep(AFTERMATH_MS);
  }

  private static void awaitWaiting(Device device, String job) throws Exception {
    String query = "cmd jobscheduler get-job-state -u " + device.user + " " + job;
    if (!Device.await(LIMIT_MS, () -> device.shell(query).contains("waiting"))) {
      throw new RigFailure("the job for unused apps is not scheduled, or does not end");
    }
  }
}

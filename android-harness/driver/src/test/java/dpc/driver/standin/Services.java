package dpc.driver.standin;

import android.app.AlarmManager;
import android.app.AppOpsManager;
import android.os.Process;
import java.util.Arrays;
import org.robolectric.Shadows;
import org.robolectric.shadows.ShadowAlarmManager;

/** What {@code dumpsys} and {@code appops} know of the one probe app that is installed. */
@SuppressWarnings("deprecation")
final class Services {

  private final StandInDevice device;
  private boolean allowsMockLocation;

  Services(StandInDevice device) {
    this.device = device;
  }

  String dump(String[] words) {
    if (words[1].equals("alarm")) return "Current Alarm Manager state:\n" + alarms();
    if (words[1].equals("notification")) return "Current Notification Manager state:\n";
    if (words[1].equals("jobscheduler")) return "Registered 0 jobs:\n";
    if (words[2].equals("services")) return "ACTIVITY MANAGER SERVICES\n  (nothing)\n";
    return "ACTIVITY MANAGER ACTIVITIES\n" + activities();
  }

  String appOps(String[] words) {
    int last = words.length - 1;
    if (words[1].equals("get")) {
      return allowsMockLocation ? "MOCK_LOCATION: allow\n" : "No operations.\n";
    }
    boolean isAllowed = words[last].equals("allow");
    if (Arrays.asList(words).contains("android:mock_location")) allowsMockLocation = isAllowed;
    int mode = isAllowed ? AppOpsManager.MODE_ALLOWED : AppOpsManager.MODE_ERRORED;
    setMode(words[last - 1], words[last - 2], mode);
    return "";
  }

  /** Nothing but a fresh install resets special access. */
  void admit(String packageName) {
    setMode("android:manage_external_storage", packageName, AppOpsManager.MODE_DEFAULT);
  }

  void cancelAlarms() {
    AlarmManager manager = device.getSystemService(AlarmManager.class);
    Shadows.shadowOf(manager)
      .getScheduledAlarms()
      .forEach(alarm -> manager.cancel(alarm.operation));
  }

  private void setMode(String op, String packageName, int mode) {
    Shadows.shadowOf(device.getSystemService(AppOpsManager.class)).setMode(
      op,
      Process.myUid(),
      packageName,
      mode
    );
  }

  private String alarms() {
    StringBuilder text = new StringBuilder();
    ShadowAlarmManager manager = Shadows.shadowOf(device.getSystemService(AlarmManager.class));
    for (ShadowAlarmManager.ScheduledAlarm alarm : manager.getScheduledAlarms()) {
      for (String app : device.apps.keySet()) {
        if (app.startsWith("dpc.probe.")) text.append(
          String.format(
            "  RTC #1: Alarm{%x type %d origWhen 1 whenElapsed 1 %s}\n",
            alarm.operation.hashCode(),
            alarm.getType(),
            app
          )
        );
      }
    }
    return text.toString();
  }

  private String activities() {
    for (InstalledApp app : device.apps.values()) {
      if (app.started == null) continue;
      String record = "ActivityRecord{5e1f u0 " + app.started.flattenToShortString() + " t9}\n";
      String origin = "  launchedFromUid=10123 launchedFromPackage=" + app.getPackageName();
      return "topResumedActivity=" + record + "* Hist  #0: " + record + origin + " userId=0\n";
    }
    return "";
  }
}

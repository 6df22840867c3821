package dpc.driver;

import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the system's services hold of one app, as {@code dumpsys} prints it from API 29 to 36. Each
 * record is named by something that a new one does not share with an old one.
 */
final class Dumps {

  private static final String ACTIVITY = "ActivityRecord\\{(\\w+ u\\d+ [^ \\}]+)";

  private final Device device;
  private final String packageName;
  private final String app;

  Dumps(Device device, String packageName) {
    this.device = device;
    this.packageName = packageName;
    app = Pattern.quote(packageName);
  }

  /** Those that are in front, and that the app or one of its pending intents started. */
  Set<String> activities() throws IOException, RigFailure {
    String dump = read("activity activities", "ACTIVITY MANAGER ACTIVITIES");
    Set<String> started = new TreeSet<>();
    for (String entry : dump.split("\\* Hist +#\\d+: ")) {
      if (entry.contains(" launchedFromPackage=" + packageName + " ")) {
        started.addAll(find(entry, "^" + ACTIVITY));
      }
    }
    started.retainAll(find(dump, "ResumedActivity(?:: ?|=)" + ACTIVITY));
    return started;
  }

  Set<String> alarms() throws IOException, RigFailure {
    String dump = read("alarm", "Current Alarm Manager state");
    return find(dump, "#\\d+: Alarm\\{(\\w+ type \\d+) [^\\}]* " + app + "\\}");
  }

  Set<String> foregroundServices() throws IOException, RigFailure {
    String dump = read("activity services " + packageName, "ACTIVITY MANAGER SERVICES");
    return find(dump, "isForeground=true (foregroundId=-?\\d+)");
  }

  /** API 29 lists every app's jobs, whatever the filter. */
  Set<String> jobs() throws IOException, RigFailure {
    String dump = read("jobscheduler " + packageName, "Registered \\d+ jobs");
    return find(dump, "JOB (\\S+/-?\\d+: \\w+) \\S*" + app + "/");
  }

  Set<String> notifications() throws IOException, RigFailure {
    return find(postedNotifications(), "NotificationRecord\\((0x\\w+): pkg=" + app + " ");
  }

  Set<String> fullScreenIntents() throws IOException, RigFailure {
    String intent = "fullscreenIntent=PendingIntent\\{(\\w+): PendingIntentRecord\\{\\w+ ";
    return find(postedNotifications(), intent + app + "[ /]");
  }

  /** One that is only enqueued may yet be blocked. */
  private String postedNotifications() throws IOException, RigFailure {
    String dump = read("notification", "Current Notification Manager state");
    return dump.split("Enqueued Notification List:")[0];
  }

  /** A dump that is missing or cut short would look like a refusal. */
  private String read(String service, String heading) throws IOException, RigFailure {
    String dump = device.shell("dumpsys " + service);
    if (
      Pattern.compile(heading).matcher(dump).find() && !dump.contains("DUMP TIMEOUT")
    ) return dump;
    throw new RigFailure("dumpsys " + service + " gave no whole dump, so no effect can be seen");
  }

  private static Set<String> find(String dump, String pattern) {
    Set<String> records = new TreeSet<>();
    Matcher record = Pattern.compile(pattern).matcher(dump);
    while (record.find()) records.add(record.group(1));
    return records;
  }
}

package dpc.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import androidx.test.ext.junit.runners.AndroidJUnit4;
import dpc.driver.standin.StandInDevice;
import org.junit.Test;
import org.junit.runner.RunWith;

/** The lines are made up, in the forms that Android's dump methods give them. */
@RunWith(AndroidJUnit4.class)
public final class DumpsTest {

  private static final String APP = "dpc.probe.v1";
  private static final String NOTIFICATIONS = "Current Notification Manager state:\n";
  private static final String POSTED =
    "  Notification List:\n    NotificationRecord(0x0a1b2c3d: pkg=OWNER user=UserHandle{0} id=1 " +
    "tag=null importance=3 key=0|OWNER|1|null|10123: Notification(channel=a))\n";

  public DumpsTest() {}

  @Test
  public void anActivityIsInFrontAndStartedByTheApp() throws Exception {
    String heading = "ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)\n";
    String[][] forms = {
      { "Hist #0", "a.b/.C t7}", "    mResumedActivity: " }, // 29 to 31
      { "Hist #0", "a.b/.C t7}", " ResumedActivity:" }, // 29
      { "Hist  #0", "a.b/.C} t7}", "    topResumedActivity=" }, // 33
      { "Hist  #0", "a.b/.C t7}", "  ResumedActivity: " }, // 34 to 36
    };
    for (String[] form : forms) {
      String record = "ActivityRecord{9f3c u0 " + form[1] + "\n";
      String home = "ActivityRecord{77aa u0 a.home/.Home t1}\n";
      String origin = "\n      launchedFromUid=10123 launchedFromPackage=";
      String history =
        "    * " +
        form[0] +
        ": " +
        home +
        origin +
        "null userId=0\n" +
        ("    * " + form[0] + ": " + record + origin + "OWNER userId=0\n");
      String command = "activity activities";
      assertOnlyOwn("activity", command, heading, history + form[2] + record);
      assertFalse(sees("activity", command, heading, history + form[2] + home, APP));
    }
  }

  @Test
  public void anAlarmIsPending() throws Exception {
    String heading = "Current Alarm Manager state:\n";
    assertOnlyOwn(
      "alarm",
      "alarm",
      heading,
      "    RTC #0: Alarm{4d2e type 1 when 1700000000000 OWNER}\n"
    );
    assertOnlyOwn(
      "alarm",
      "alarm",
      heading,
      "  RTC_WAKEUP #12: Alarm{4d2e type 0 origWhen 17 whenElapsed 90 OWNER}\n"
    );
    assertFalse(sees("alarm", "alarm", heading, "  u0a123:OWNER +2ms running, 0 wakeups:\n", APP));
  }

  @Test
  public void aServiceIsInTheForeground() throws Exception {
    String heading = "ACTIVITY MANAGER SERVICES (dumpsys activity services)\n";
    String command = "activity services " + APP;
    for (String rest : new String[] { " foregroundNoti=null\n", " types=00000001\n" }) {
      String line = "    isForeground=true foregroundId=7301" + rest;
      assertTrue(sees("foreground-service", command, heading, line, APP));
      assertFalse(sees("foreground-service", command, heading, line.replace("true", "false"), APP));
    }
  }

  @Test
  public void aJobIsRegistered() throws Exception {
    String command = "jobscheduler " + APP;
    String heading = "Registered 9 jobs:\n";
    assertOnlyOwn("job", command, heading, "  JOB #u0a123/1: 6b1e OWNER/dpc.probe.ProbeService\n");
    assertOnlyOwn("job", command, heading, "  JOB space:u0a123/-1: 6b1e @space@OWNER/a.Service\n");
  }

  @Test
  public void aNotificationIsPosted() throws Exception {
    assertOnlyOwn("notification", "notification", NOTIFICATIONS, POSTED);
    String enqueued = POSTED.replace("Notification List", "Enqueued Notification List");
    assertFalse(sees("notification", "notification", NOTIFICATIONS, enqueued, APP));
  }

  @Test
  public void aNotificationKeepsItsFullScreenIntent() throws Exception {
    String kind = "full-screen-intent";
    String intent =
      POSTED + "      fullscreenIntent=PendingIntent{c01d: PendingIntentRecord{e5 OWNER";
    assertOnlyOwn(kind, "notification", NOTIFICATIONS, intent + " startActivity}}\n");
    assertOnlyOwn(kind, "notification", NOTIFICATIONS, intent + "/tag startActivity}}\n");
    assertFalse(
      sees(kind, "notification", NOTIFICATIONS, POSTED + "  fullscreenIntent=null\n", APP)
    );
  }

  @Test
  public void aDumpThatIsMissingOrCutShortIsNoRefusal() {
    String cut =
      "Current Alarm Manager state:\n*** SERVICE 'alarm' DUMP TIMEOUT (10000ms) EXPIRED ***";
    for (String dump : new String[] { "", "Permission Denial: can't dump AlarmManager", cut }) {
      StandInDevice.get().answer("dumpsys alarm", dump);
      RigFailure failure = assertThrows(RigFailure.class, new Dumps(Cases.device(), APP)::alarms);
      assertEquals(
        "dumpsys alarm gave no whole dump, so no effect can be seen",
        failure.getMessage()
      );
    }
  }

  private static void assertOnlyOwn(String kind, String service, String heading, String lines)
    throws Exception {
    assertTrue(lines, sees(kind, service, heading, lines, APP));
    assertFalse(lines, sees(kind, service, heading, lines, APP + "0"));
  }

  /** Whether it is an effect that these lines, with the owner for each {@code OWNER}, have appeared. */
  private static boolean sees(
    String kind,
    String service,
    String heading,
    String lines,
    String owner
  ) throws Exception {
    Device device = Cases.device();
    PlannedTest test = new PlannedTest(Cases.named("grants").put("effect", kind));
    StandInDevice.get().answer("dumpsys " + service, heading);
    try (Undo undo = new Undo()) {
      Effects effects = new Effects(device, new Screen(device), test, APP, undo);
      assertFalse(effects.shows(kind));
      StandInDevice.get().answer("dumpsys " + service, heading + lines.replace("OWNER", owner));
      return effects.shows(kind);
    }
  }
}

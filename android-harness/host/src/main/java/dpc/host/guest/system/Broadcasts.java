package dpc.host.guest.system;

import android.Manifest;
import android.app.AlarmManager;
import android.app.BroadcastOptions;
import android.content.Intent;
import android.content.pm.ApplicationInfo;
import android.os.Bundle;
import android.os.PowerExemptionManager;
import android.os.UserHandle;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.Release;
import dpc.probe.ProbeReceiver;
import java.util.Map;
import java.util.Set;

/** Sends an app the system's broadcasts, with the options that Android's own senders give them. */
public final class Broadcasts {

  /** They exempt their receiver from the limits on the background for a while, for this reason. */
  private static final Map<String, Integer> EXEMPTING = Map.of(
    Intent.ACTION_BOOT_COMPLETED,
    PowerExemptionManager.REASON_BOOT_COMPLETED,
    Intent.ACTION_LOCKED_BOOT_COMPLETED,
    PowerExemptionManager.REASON_LOCKED_BOOT_COMPLETED,
    Intent.ACTION_MY_PACKAGE_REPLACED,
    PowerExemptionManager.REASON_PACKAGE_REPLACED,
    Intent.ACTION_TIMEZONE_CHANGED,
    PowerExemptionManager.REASON_TIMEZONE_CHANGED,
    Intent.ACTION_TIME_CHANGED,
    PowerExemptionManager.REASON_TIME_CHANGED,
    Intent.ACTION_LOCALE_CHANGED,
    PowerExemptionManager.REASON_LOCALE_CHANGED,
    AlarmManager.ACTION_SCHEDULE_EXACT_ALARM_PERMISSION_STATE_CHANGED,
    PowerExemptionManager.REASON_SCHEDULE_EXACT_ALARM_PERMISSION_STATE_CHANGED
  );
  private static final Set<String> PLAIN = Set.of(
    Intent.ACTION_POWER_CONNECTED,
    Intent.ACTION_POWER_DISCONNECTED,
    Intent.ACTION_BATTERY_LOW,
    Intent.ACTION_BATTERY_OKAY,
    Intent.ACTION_USER_PRESENT,
    Intent.ACTION_AIRPLANE_MODE_CHANGED
  );

  private Broadcasts() {}

  /** Whether the host knows what comes with it. One that is not Android's comes with nothing. */
  public static boolean isKnown(String action) {
    return (
      EXEMPTING.containsKey(action) ||
      PLAIN.contains(action) ||
      !action.matches("(com\\.)?android\\..*")
    );
  }

  /** It goes to this app alone, whose receiver does not finish it. */
  public static void sendTo(ApplicationInfo app, String action) {
    Intent intent = new Intent(action)
      .setPackage(app.packageName)
      .putExtra(ProbeReceiver.HOLD, true)
      .addFlags(Intent.FLAG_INCLUDE_STOPPED_PACKAGES | Intent.FLAG_RECEIVER_INCLUDE_BACKGROUND);
    Integer reason = EXEMPTING.get(action);
    String permission = action.endsWith("BOOT_COMPLETED")
      ? Manifest.permission.RECEIVE_BOOT_COMPLETED
      : null;
    Bundle options = reason == null || Release.API < 31 ? null : exemption(reason);
    UserHandle user = UserHandle.getUserHandleForUid(app.uid);
    SystemServer.context().sendBroadcastAsUser(intent, user, permission, options);
  }

  private static Bundle exemption(int reason) {
    Object users = Reflect.get(SystemServer.activities(), "mUserController");
    return Reflect.<BroadcastOptions>call(
      users,
      "getTemporaryAppAllowlistBroadcastOptions",
      reason
    ).toBundle();
  }
}

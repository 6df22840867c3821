// dpc-probe: 1
// call: android.app.AlarmManager#setAlarmClock(android.app.AlarmManager$AlarmClockInfo,android.app.PendingIntent)
// release: 12
// maker: synth
// inputs: sha256:92453fffa8138359a41299d698ca9d6d2827bef3c5b6dc0f1f444794d0120139
// body: sha256:0420a9a4c84201fa51bf3344173348282a5c5a3ed2d9c60a07adbd7879320736

package dpc.probes;

import android.app.AlarmManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AlarmManagerSetAlarmClock_0a6d9f implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    AlarmManager alarmManager = context.getSystemService(AlarmManager.class);
    Intent broadcast = new Intent(Session.ACTION).setPackage(context.getPackageName());
    PendingIntent showIntent = PendingIntent.getBroadcast(
      context,
      0,
      broadcast,
      PendingIntent.FLAG_IMMUTABLE
    );
    AlarmManager.AlarmClockInfo info = new AlarmManager.AlarmClockInfo(
      System.currentTimeMillis() + 3_600_000L,
      showIntent
    );
    PendingIntent operation = PendingIntent.getBroadcast(
      context,
      0,
      broadcast,
      PendingIntent.FLAG_IMMUTABLE
    );
    Objects.requireNonNull(alarmManager, "no AlarmManager");
    return () -> {
      alarmManager.setAlarmClock(info, operation);
      return null;
    };
  }
}

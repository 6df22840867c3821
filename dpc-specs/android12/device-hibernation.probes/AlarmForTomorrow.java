package dpc.probes;

import android.app.AlarmManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Sets an alarm that is still pending when the test ends. */
public final class AlarmForTomorrow implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    AlarmManager alarms = context.getSystemService(AlarmManager.class);
    Objects.requireNonNull(alarms);
    long tomorrow = System.currentTimeMillis() + AlarmManager.INTERVAL_DAY;
    Intent intent = new Intent(Session.ACTION).setPackage(context.getPackageName());
    PendingIntent operation = PendingIntent.getBroadcast(
      context,
      0,
      intent,
      PendingIntent.FLAG_IMMUTABLE
    );
    return () -> {
      alarms.set(AlarmManager.RTC, tomorrow, operation);
      return null;
    };
  }
}

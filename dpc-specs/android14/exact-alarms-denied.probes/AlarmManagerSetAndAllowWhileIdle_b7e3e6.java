// dpc-probe: 1
// call: android.app.AlarmManager#setAndAllowWhileIdle(int,long,android.app.PendingIntent)
// release: 14
// maker: synth
// inputs: sha256:6e3de6764a52018ec29a569a29eb7f6a627be7f47f9c6c029aabdaf42d64c7b8
// body: sha256:8ec0cda5c109f8fb7f973156c84c13417b5e9948f4ae4bbe35a168c5d3dd2712

package dpc.probes;

import android.app.AlarmManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AlarmManagerSetAndAllowWhileIdle_b7e3e6 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    AlarmManager alarmManager = context.getSystemService(AlarmManager.class);
    int type = AlarmManager.RTC_WAKEUP;
    long triggerAtMillis = System.currentTimeMillis() + 3_600_000L;
    Intent broadcast = new Intent(Session.ACTION).setPackage(context.getPackageName());
    PendingIntent operation = PendingIntent.getBroadcast(
      context,
      0,
      broadcast,
      PendingIntent.FLAG_IMMUTABLE
    );
    Objects.requireNonNull(alarmManager, "no AlarmManager");
    return () -> {
      alarmManager.setAndAllowWhileIdle(type, triggerAtMillis, operation);
      return null;
    };
  }
}

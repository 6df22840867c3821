// dpc-probe: 1
// call: android.app.AlarmManager#setExactAndAllowWhileIdle(int,long,android.app.PendingIntent)
// release: 12
// maker: synth
// inputs: sha256:e535e5007d0b29f9b4072085557ba3b656556f7bc186a8569cedfdbab3a1b0dc
// body: sha256:7825a2ea4aa63312f917948da3a34981a762dc888c23f845014f7f57fcea7817

package dpc.probes;

import android.app.AlarmManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AlarmManagerSetExactAndAllowWhileIdle_7cde27 implements Probe {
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
      alarmManager.setExactAndAllowWhileIdle(type, triggerAtMillis, operation);
      return null;
    };
  }
}

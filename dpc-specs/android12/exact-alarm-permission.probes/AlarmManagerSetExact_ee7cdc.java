// dpc-probe: 1
// call: android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
// release: 12
// maker: synth
// inputs: sha256:b90b647e8760ac489b40b3096fd0fc37564c73698272d0a696285ba15ca466fb
// body: sha256:f0ef7f559efd7eb16c787348dab4533290a62be3091c93180ff5149d72d8c62c

package dpc.probes;

import android.app.AlarmManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AlarmManagerSetExact_ee7cdc implements Probe {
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
      alarmManager.setExact(type, triggerAtMillis, operation);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.app.AlarmManager#setExact(int,long,java.lang.String,android.app.AlarmManager$OnAlarmListener,android.os.Handler)
// release: 14
// maker: synth
// inputs: sha256:de8434300b004c9f02de2db9fc02f828981706795cb4f1576105f4aebcde9301
// body: sha256:da2a4bf2d6a2d1413f38cd43027df890010a2b145b391affdde2f31dbb1e6f94

package dpc.probes;

import android.app.AlarmManager;
import android.content.Context;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AlarmManagerSetExact_323f34 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    AlarmManager alarmManager = context.getSystemService(AlarmManager.class);
    int type = AlarmManager.RTC_WAKEUP;
    long triggerAtMillis = System.currentTimeMillis() + 3_600_000L;
    String tag = "probe";
    AlarmManager.OnAlarmListener listener = session.keep(new AlarmManager.OnAlarmListener() {
      @Override
      public void onAlarm() {
        session.record("onAlarm");
      }
    });
    Handler targetHandler = session.handler();
    Objects.requireNonNull(alarmManager, "no AlarmManager");
    return () -> {
      alarmManager.setExact(type, triggerAtMillis, tag, listener, targetHandler);
      return null;
    };
  }
}

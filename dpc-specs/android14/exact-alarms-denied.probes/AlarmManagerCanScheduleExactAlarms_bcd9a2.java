// dpc-probe: 1
// call: android.app.AlarmManager#canScheduleExactAlarms()
// release: 14
// maker: synth
// inputs: sha256:ea80c6158b5ba3268f2ede4829cc0b382db9db117bb06af5be899b5b80b8a023
// body: sha256:0e6fc4dbee124226494b4303e03f02df7daab74c0735437060f0208db21417f0

package dpc.probes;

import android.app.AlarmManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AlarmManagerCanScheduleExactAlarms_bcd9a2 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    AlarmManager alarmManager = context.getSystemService(AlarmManager.class);
    Objects.requireNonNull(alarmManager, "no AlarmManager");
    return () -> alarmManager.canScheduleExactAlarms();
  }
}

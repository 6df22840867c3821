// dpc-probe: 1
// call: android.app.ActivityManager#getRunningAppProcesses()
// release: 13
// maker: synth
// inputs: sha256:d0de60b128d715afa7049cb207556a95f9026568363c10edf4f5685ae89cec27
// body: sha256:05343da23d632a9f79a2ff039058c31fd9a1f39661c9a1e6025c2b5695707b89

package dpc.probes;

import android.app.ActivityManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ActivityManagerGetRunningAppProcesses_619481 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ActivityManager activityManager = context.getSystemService(ActivityManager.class);
    Objects.requireNonNull(activityManager, "no ActivityManager");
    return () -> activityManager.getRunningAppProcesses();
  }
}

// dpc-probe: 1
// call: android.telephony.TelephonyManager#getDeviceId(int)
// release: 10
// maker: synth
// inputs: sha256:c6470b56121f1bee6def2eecc93a4aed8ceeae75df4cd087d496c10fb88b13d8
// body: sha256:dfe1584e8778f58aee74dd6cfe9b174776ba27dfebb9ad3599c78075cf98a5b7

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetDeviceId_c58e9b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    int slotIndex = 0;
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getDeviceId(slotIndex);
  }
}

// dpc-probe: 1
// call: android.telephony.TelephonyManager#getMeid()
// release: 10
// maker: synth
// inputs: sha256:f3b1ea931387479ecb03f3411dc050deb2da637426f2dc8e4198d0cec9e34999
// body: sha256:d2137f18099d292738874a787accd3dd56c888e5011f27dba5c834e61c069552

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetMeid_a2301b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getMeid();
  }
}

// dpc-probe: 1
// call: android.telephony.TelephonyManager#getMeid(int)
// release: 10
// maker: synth
// inputs: sha256:c2316821e63e4a5b965638c47cf8c9b978fbab080d0cfe774c2851b4f57c2332
// body: sha256:4c558aece38aa3e0172734ea9296421915b9e3443f01219d0589c3a3f033b723

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetMeid_07e259 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    int slotIndex = 0;
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getMeid(slotIndex);
  }
}

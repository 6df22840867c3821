// dpc-probe: 1
// call: android.telephony.TelephonyManager#getImei(int)
// release: 10
// maker: synth
// inputs: sha256:37845321d0b6c7fbc0d6d31eddf7634bfeccdb1c2d25e232b074efdf991603b3
// body: sha256:bf4c3b26a3376962dad19fbbf3dcd530c53b5ecdb9d0e73acb89839cb9c3b3b6

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetImei_c887e8 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    int slotIndex = 0;
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getImei(slotIndex);
  }
}

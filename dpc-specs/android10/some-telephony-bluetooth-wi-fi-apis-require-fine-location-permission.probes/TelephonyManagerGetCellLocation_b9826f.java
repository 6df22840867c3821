// dpc-probe: 1
// call: android.telephony.TelephonyManager#getCellLocation()
// release: 10
// maker: synth
// inputs: sha256:cbeee83606b8726398cb206eab3ac152ada01167e40fce3015ab90db5b59abb8
// body: sha256:f5b1fb2268a55b16614fefb0cc273fab91cb39a9b25e62d51d120d6ef50fb589

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetCellLocation_b9826f implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getCellLocation();
  }
}

// dpc-probe: 1
// call: android.telephony.TelephonyManager#getAllCellInfo()
// release: 10
// maker: synth
// inputs: sha256:20a4d79cf8f6ceeda63557cd1e9e0b6a8ac7d90e48c9f035f4be4b5b1aceedae
// body: sha256:403f6e74c17e6e11073663a3d177f984869e17a31a55eaf9a9d3f694a7f6006f

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetAllCellInfo_f64ad5 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getAllCellInfo();
  }
}

// dpc-probe: 1
// call: android.telephony.TelephonyManager#getImei()
// release: 10
// maker: synth
// inputs: sha256:4d312612c305e271703fab5d213487f787907cffe103285835a5c37d9b0b8aef
// body: sha256:48481f797d34ed7961dc9279f8371e48070aa3271232b0c24dd7570d3579a333

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetImei_cac11e implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getImei();
  }
}

// dpc-probe: 1
// call: android.telephony.TelephonyManager#getServiceState()
// release: 10
// maker: synth
// inputs: sha256:836d1a78752dd86dba6f3b2ad771bdcb5890e308ae834d232bb26412d46997db
// body: sha256:bfec114ff1034d5dddbcee95553404f56a4660ac5b8fb003a00aebf97d4a8318

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetServiceState_ad3524 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getServiceState();
  }
}

// dpc-probe: 1
// call: android.telephony.TelephonyManager#getSimSerialNumber()
// release: 10
// maker: synth
// inputs: sha256:1b4924e8fd1f5ef1203af4bd4546e8d44ee49a434b26dabefc5b4d779cd6f6fe
// body: sha256:a303bc613224902632ed690efdf8ab6a52443ca13408602df53a3defbd2cd5a6

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetSimSerialNumber_638865 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getSimSerialNumber();
  }
}

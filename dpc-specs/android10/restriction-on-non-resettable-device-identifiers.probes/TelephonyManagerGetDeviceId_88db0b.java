// dpc-probe: 1
// call: android.telephony.TelephonyManager#getDeviceId()
// release: 10
// maker: synth
// inputs: sha256:a3979e43619b57de5c5e9ca3c91fd1e9131b7061a83336906ef843431022204c
// body: sha256:31eb577621ccfdc534e1428855d71f041a62091c5dd9333d8f086bc42ad6941e

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetDeviceId_88db0b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getDeviceId();
  }
}

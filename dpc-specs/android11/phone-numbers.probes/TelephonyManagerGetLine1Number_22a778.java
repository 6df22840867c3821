// dpc-probe: 1
// call: android.telephony.TelephonyManager#getLine1Number()
// release: 11
// maker: synth
// inputs: sha256:85ee99797cdae43c8017d0756156ce2ec84183efc548250c45d75ce208d04548
// body: sha256:4b5a99623527ceb4bc034470807a26f403b74883bd7f9b21e58ea9b8c944cb7c

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetLine1Number_22a778 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getLine1Number();
  }
}

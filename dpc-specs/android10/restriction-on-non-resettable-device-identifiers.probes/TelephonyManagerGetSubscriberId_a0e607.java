// dpc-probe: 1
// call: android.telephony.TelephonyManager#getSubscriberId()
// release: 10
// maker: synth
// inputs: sha256:dbc2dd21b99a985fef70bc5ba4c5f53d35bae22427165683c9dfc7a79e815ac3
// body: sha256:02ae25ca5193acf3e08e48937f17bc7b1fd5caffbe43e987d358c6f66119ecd7

package dpc.probes;

import android.content.Context;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class TelephonyManagerGetSubscriberId_a0e607 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.getSubscriberId();
  }
}

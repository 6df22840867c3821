// dpc-probe: 1
// call: android.net.wifi.WifiManager#enableNetwork(int,boolean)
// args: $netId, attemptConnect
// release: 10
// maker: synth
// inputs: sha256:6c2a0e6f982b55359f1bc2817c2d08a8d074a658a815df8daed046d343365c3a
// body: sha256:d4b50f84d20214b01acf02ccdbeae311c928e8dee78b2185fc35e4e5db51e43f

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerEnableNetwork_cf2efb implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    int netId = session.takenArg("netId", int.class);
    boolean attemptConnect = session.booleanArg("attemptConnect");
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.enableNetwork(netId, attemptConnect);
  }
}

// dpc-probe: 1
// call: android.net.wifi.WifiManager#removeNetwork(int)
// args: $netId
// release: 10
// maker: synth
// inputs: sha256:51cbda557b13205122d4c7ef49d7afd204ff4c64f9c560e29b23f4082fa0cba6
// body: sha256:3bb7457d9e57061b83bfaa7c721ab38ae74b9bbb9d0a9fc53f2a2d0b618de418

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerRemoveNetwork_1f405f implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    int netId = session.takenArg("netId", int.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.removeNetwork(netId);
  }
}

// dpc-probe: 1
// call: android.net.wifi.WifiManager#getScanResults()
// release: 10
// maker: synth
// inputs: sha256:445be07720dbc717d2f914a9ff276db6d5c20c84cc4ce484d0a147b444eca055
// body: sha256:bb5f5467b770958d8e02b496bfc310e1798230ba9368a3dd5fea356d3f33a555

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerGetScanResults_bbf592 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.getScanResults();
  }
}

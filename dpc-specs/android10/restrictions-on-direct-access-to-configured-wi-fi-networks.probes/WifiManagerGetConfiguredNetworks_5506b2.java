// dpc-probe: 1
// call: android.net.wifi.WifiManager#getConfiguredNetworks()
// release: 10
// maker: synth
// inputs: sha256:335237f54811e0c26111f47d259f8cf374a35a99dbcf21653c494c345b8e9873
// body: sha256:bf44472b90e6fd4ff88e44c80702a8016d59b1df0b5a28338762c8ae36fb0f94

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerGetConfiguredNetworks_5506b2 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.getConfiguredNetworks();
  }
}

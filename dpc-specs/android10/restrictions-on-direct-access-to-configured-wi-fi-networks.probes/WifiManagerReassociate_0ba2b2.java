// dpc-probe: 1
// call: android.net.wifi.WifiManager#reassociate()
// release: 10
// maker: synth
// inputs: sha256:338f7ba7849d46c41ad88d7c0c4d00ed686b84b82d7eef04242bbb68bc7e1be6
// body: sha256:6b8fd5211b5f666ba72da0cd0baeeecc09595cb658df88ac353e3ba7ff732990

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerReassociate_0ba2b2 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.reassociate();
  }
}

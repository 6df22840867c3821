// dpc-probe: 1
// call: android.net.wifi.WifiManager#disconnect()
// release: 10
// maker: synth
// inputs: sha256:a31388aab48db67858ce8c88e79abc219d5fa429ff4954ef76a71751a2fc6ca1
// body: sha256:6b74f8e139335735eed4e6d6afcf641d3a705ef9752a8e57acf2c1d22a70ecfe

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerDisconnect_e4b6c5 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.disconnect();
  }
}

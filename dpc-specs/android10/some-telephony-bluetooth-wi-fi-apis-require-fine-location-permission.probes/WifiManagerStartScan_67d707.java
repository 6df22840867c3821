// dpc-probe: 1
// call: android.net.wifi.WifiManager#startScan()
// release: 10
// maker: synth
// inputs: sha256:315256919612b5c46efc60c59e721904a6b5e15f0ac60e58ce5f1198291d2ac9
// body: sha256:0698ec4ee11d1432bcb67b17777bdfc1152a02e3f5df7fd58c7077e3936cbe90

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerStartScan_67d707 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.startScan();
  }
}

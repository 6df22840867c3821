// dpc-probe: 1
// call: android.net.wifi.WifiManager#reconnect()
// release: 10
// maker: synth
// inputs: sha256:f48e515674112afb614914dc1509b65bc92c26c43b47afd7a6ad7c1bcdacf2a2
// body: sha256:b12c7b6a3052cfdbdb270459dc44393d5fdad3f72b530cd0913582ee6482c1e1

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerReconnect_5b2081 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.reconnect();
  }
}

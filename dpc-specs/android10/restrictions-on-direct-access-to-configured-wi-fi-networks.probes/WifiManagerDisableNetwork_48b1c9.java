// dpc-probe: 1
// call: android.net.wifi.WifiManager#disableNetwork(int)
// args: $netId
// release: 10
// maker: synth
// inputs: sha256:3b470a49da6defc6199d378353befeaf29f9e5f2856aab9748ef4253ccd28d31
// body: sha256:e31650fd1dfddca86a7a55f14b0aa03a057460a91694a7fd48c645c2e405f411

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerDisableNetwork_48b1c9 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    int netId = session.takenArg("netId", int.class);
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.disableNetwork(netId);
  }
}

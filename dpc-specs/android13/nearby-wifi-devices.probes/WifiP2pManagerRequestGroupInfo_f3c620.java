// dpc-probe: 1
// call: android.net.wifi.p2p.WifiP2pManager#requestGroupInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$GroupInfoListener)
// release: 13
// maker: synth
// inputs: sha256:2187e9d19df86069dc84c643ab46eff05fddb190268ae931a7eb5e2a813507a2
// body: sha256:a34a9a30e1b9e14b2e8da549be2db5ae3405a5c578bbede0a4feaf4324012656

package dpc.probes;

import android.content.Context;
import android.net.wifi.p2p.WifiP2pGroup;
import android.net.wifi.p2p.WifiP2pManager;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiP2pManagerRequestGroupInfo_f3c620 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiP2pManager wifiP2pManager = context.getSystemService(WifiP2pManager.class);
    Looper srcLooper = session.handler().getLooper();
    WifiP2pManager.ChannelListener listener = new WifiP2pManager.ChannelListener() {
      @Override
      public void onChannelDisconnected() {}
    };
    WifiP2pManager.Channel channel = wifiP2pManager.initialize(context, srcLooper, listener);
    WifiP2pManager.GroupInfoListener listener2 = session.keep(new WifiP2pManager.GroupInfoListener() {
      @Override
      public void onGroupInfoAvailable(WifiP2pGroup wifiP2pGroup) {
        session.record("onGroupInfoAvailable", wifiP2pGroup);
      }
    });
    Objects.requireNonNull(wifiP2pManager, "no WifiP2pManager");
    return () -> {
      wifiP2pManager.requestGroupInfo(channel, listener2);
      return null;
    };
  }
}

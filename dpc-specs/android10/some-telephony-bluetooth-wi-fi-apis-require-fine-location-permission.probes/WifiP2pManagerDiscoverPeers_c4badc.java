// dpc-probe: 1
// call: android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
// release: 10
// maker: synth
// inputs: sha256:dbfb777ce6cd8e2aab6df77e92d505a50c261428b9d2348ec347ea67f95748bb
// body: sha256:c67a236fd4b3a750be126b95889588deee50344500a7b8dcca12be6ac56f0d94

package dpc.probes;

import android.content.Context;
import android.net.wifi.p2p.WifiP2pManager;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiP2pManagerDiscoverPeers_c4badc implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiP2pManager wifiP2pManager = context.getSystemService(WifiP2pManager.class);
    Looper srcLooper = session.handler().getLooper();
    WifiP2pManager.ChannelListener listener = new WifiP2pManager.ChannelListener() {
      @Override
      public void onChannelDisconnected() {}
    };
    WifiP2pManager.Channel channel = wifiP2pManager.initialize(context, srcLooper, listener);
    WifiP2pManager.ActionListener listener2 = session.keep(new WifiP2pManager.ActionListener() {
      @Override
      public void onSuccess() {
        session.record("onSuccess");
      }

      @Override
      public void onFailure(int value) {
        session.record("onFailure", value);
      }
    });
    Objects.requireNonNull(wifiP2pManager, "no WifiP2pManager");
    return () -> {
      wifiP2pManager.discoverPeers(channel, listener2);
      return null;
    };
  }
}

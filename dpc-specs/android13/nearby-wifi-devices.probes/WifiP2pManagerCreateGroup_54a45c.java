// dpc-probe: 1
// call: android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
// release: 13
// maker: synth
// inputs: sha256:1aa0cb91a684c671fa0fc5fda2fe5ccac76b1a5e747b382aef76403adfb93b15
// body: sha256:64165fddcb68ec9fcb401dd9328fbd645dc82cefaf6fef4c617b3276cb490264

package dpc.probes;

import android.content.Context;
import android.net.wifi.p2p.WifiP2pManager;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiP2pManagerCreateGroup_54a45c implements Probe {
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
      wifiP2pManager.createGroup(channel, listener2);
      return null;
    };
  }
}

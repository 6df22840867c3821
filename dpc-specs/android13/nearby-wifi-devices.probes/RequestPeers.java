package dpc.probes;

import android.content.Context;
import android.net.wifi.p2p.WifiP2pManager;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/**
 * Records the peers themselves: a refusal comes as a list object with none, which would pass
 * for data.
 */
public final class RequestPeers implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiP2pManager manager = context.getSystemService(WifiP2pManager.class);
    Objects.requireNonNull(manager, "no WifiP2pManager");
    Looper looper = session.handler().getLooper();
    WifiP2pManager.Channel channel = session.keep(manager.initialize(context, looper, null));
    WifiP2pManager.PeerListListener listener = session.keep(peers ->
      session.record("onPeersAvailable", peers.getDeviceList())
    );
    return () -> {
      manager.requestPeers(channel, listener);
      return null;
    };
  }
}

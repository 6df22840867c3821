package dpc.probes;

import android.content.Context;
import android.net.wifi.p2p.WifiP2pManager;
import android.net.wifi.p2p.nsd.WifiP2pDnsSdServiceRequest;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Adds a request first, since discovery fails for any app that has none. */
public final class DiscoverServices implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiP2pManager manager = context.getSystemService(WifiP2pManager.class);
    Objects.requireNonNull(manager, "no WifiP2pManager");
    Looper looper = session.handler().getLooper();
    WifiP2pManager.Channel channel = session.keep(manager.initialize(context, looper, null));
    manager.addServiceRequest(channel, WifiP2pDnsSdServiceRequest.newInstance(), null);
    WifiP2pManager.ActionListener listener = session.keep(new WifiP2pManager.ActionListener() {
      @Override
      public void onSuccess() {
        session.record("onSuccess");
      }

      @Override
      public void onFailure(int reason) {
        session.record("onFailure", reason);
      }
    });
    return () -> {
      manager.discoverServices(channel, listener);
      return null;
    };
  }
}

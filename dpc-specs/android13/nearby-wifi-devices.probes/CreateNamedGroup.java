package dpc.probes;

import android.content.Context;
import android.net.wifi.p2p.WifiP2pConfig;
import android.net.wifi.p2p.WifiP2pManager;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Makes a group with a name and a passphrase. */
public final class CreateNamedGroup implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiP2pManager manager = context.getSystemService(WifiP2pManager.class);
    Objects.requireNonNull(manager, "no WifiP2pManager");
    Looper looper = session.handler().getLooper();
    WifiP2pManager.Channel channel = session.keep(manager.initialize(context, looper, null));
    WifiP2pConfig config = new WifiP2pConfig.Builder()
      .setNetworkName("DIRECT-dp-probe")
      .setPassphrase("dpc-probe")
      .build();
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
      manager.createGroup(channel, config, listener);
      return null;
    };
  }
}

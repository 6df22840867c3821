// dpc-probe: 1
// call: android.net.wifi.p2p.WifiP2pManager#requestDeviceInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$DeviceInfoListener)
// release: 13
// maker: synth
// inputs: sha256:7b97d0e9de25dc4430f12727f93ccf4badfaa0a686a254e9aee1622cdcfbdeed
// body: sha256:fabd89e629b2c99d621be7601536aa5ff412952405c1ee2d60458ec716cdd052

package dpc.probes;

import android.content.Context;
import android.net.wifi.p2p.WifiP2pDevice;
import android.net.wifi.p2p.WifiP2pManager;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiP2pManagerRequestDeviceInfo_7432db implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiP2pManager wifiP2pManager = context.getSystemService(WifiP2pManager.class);
    Looper srcLooper = session.handler().getLooper();
    WifiP2pManager.ChannelListener listener = new WifiP2pManager.ChannelListener() {
      @Override
      public void onChannelDisconnected() {}
    };
    WifiP2pManager.Channel channel = wifiP2pManager.initialize(context, srcLooper, listener);
    WifiP2pManager.DeviceInfoListener listener2 = session.keep(new WifiP2pManager.DeviceInfoListener() {
      @Override
      public void onDeviceInfoAvailable(WifiP2pDevice wifiP2pDevice) {
        session.record("onDeviceInfoAvailable", wifiP2pDevice);
      }
    });
    Objects.requireNonNull(wifiP2pManager, "no WifiP2pManager");
    return () -> {
      wifiP2pManager.requestDeviceInfo(channel, listener2);
      return null;
    };
  }
}

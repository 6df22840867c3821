// dpc-probe: 1
// call: android.net.wifi.WifiManager#startLocalOnlyHotspot(android.net.wifi.WifiManager$LocalOnlyHotspotCallback,android.os.Handler)
// release: 13
// maker: synth
// inputs: sha256:4fc55cd731621067a21387501e0baa966b2db2bfb009b2f0115d33cf6055bbf3
// body: sha256:5cc32d0dc52b9dda7b619e35347105f05206c326739f6e1033a59f1bc494c742

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerStartLocalOnlyHotspot_56f59e implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    WifiManager.LocalOnlyHotspotCallback callback = session.keep(new WifiManager.LocalOnlyHotspotCallback() {
      public void onStarted(WifiManager.LocalOnlyHotspotReservation reservation) {
        session.record("onStarted", reservation);
      }

      public void onStopped() {
        session.record("onStopped");
      }

      public void onFailed(int reason) {
        session.record("onFailed", reason);
      }
    });
    Handler handler = session.handler();
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> {
      wifiManager.startLocalOnlyHotspot(callback, handler);
      return null;
    };
  }
}

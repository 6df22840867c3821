// dpc-probe: 1
// call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
// release: 13
// maker: synth
// inputs: sha256:59b5a5cda4f6c1b1e7249c29d18838dfb595bf90a13a2d6ebe38d9be07113ea4
// body: sha256:a1f0efc82496ddefc4a1b1ea468849f701eec4eafb093cd131b928d291c4ee82

package dpc.probes;

import android.content.Context;
import android.net.wifi.aware.AttachCallback;
import android.net.wifi.aware.IdentityChangedListener;
import android.net.wifi.aware.WifiAwareManager;
import android.net.wifi.aware.WifiAwareSession;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiAwareManagerAttach_970dd9 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiAwareManager wifiAwareManager = context.getSystemService(WifiAwareManager.class);
    AttachCallback attachCallback = session.keep(new AttachCallback() {
      public void onAttached(WifiAwareSession wifiAwareSession) {
        session.record("onAttached", wifiAwareSession);
      }

      public void onAttachFailed() {
        session.record("onAttachFailed");
      }

      public void onAwareSessionTerminated() {
        session.record("onAwareSessionTerminated");
      }
    });
    IdentityChangedListener identityChangedListener = session.keep(new IdentityChangedListener() {
      public void onIdentityChanged(byte[] mac) {
        session.record("onIdentityChanged", (Object) mac);
      }
    });
    Handler handler = session.handler();
    Objects.requireNonNull(wifiAwareManager, "no WifiAwareManager");
    return () -> {
      wifiAwareManager.attach(attachCallback, identityChangedListener, handler);
      return null;
    };
  }
}

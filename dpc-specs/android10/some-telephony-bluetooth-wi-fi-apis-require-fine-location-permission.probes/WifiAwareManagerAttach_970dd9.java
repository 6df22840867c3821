// dpc-probe: 1
// call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
// release: 10
// maker: synth
// inputs: sha256:115ff523b753879d7b11f19875a38ee05d85d42ed2fa04471c99788165a78e64
// body: sha256:2b8db8f0cd0bbf18384fc44af65d4244dddb5df415d0c04f66ec36c41b83bf53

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

// dpc-probe: 1
// call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.os.Handler)
// release: 13
// maker: synth
// inputs: sha256:fd7d553a240663318a1f40d88af1937a30611df1fbdb9e19cbba4a2557cb0d0e
// body: sha256:3445844290c7558223a7bb5d7c957b31c9e93e1c897301d75c2e4b3a64aefb32

package dpc.probes;

import android.content.Context;
import android.net.wifi.aware.AttachCallback;
import android.net.wifi.aware.WifiAwareManager;
import android.net.wifi.aware.WifiAwareSession;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiAwareManagerAttach_ad39e4 implements Probe {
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
    Handler handler = session.handler();
    Objects.requireNonNull(wifiAwareManager, "no WifiAwareManager");
    return () -> {
      wifiAwareManager.attach(attachCallback, handler);
      return null;
    };
  }
}

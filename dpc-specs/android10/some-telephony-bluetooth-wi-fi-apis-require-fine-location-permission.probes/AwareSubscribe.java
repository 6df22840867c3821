package dpc.probes;

import android.content.Context;
import android.net.wifi.aware.AttachCallback;
import android.net.wifi.aware.DiscoverySessionCallback;
import android.net.wifi.aware.SubscribeConfig;
import android.net.wifi.aware.SubscribeDiscoverySession;
import android.net.wifi.aware.WifiAwareManager;
import android.net.wifi.aware.WifiAwareSession;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Attaches without an identity listener, which needs no permission, so that the restricted app
 * reaches the call too.
 */
public final class AwareSubscribe implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiAwareManager manager = context.getSystemService(WifiAwareManager.class);
    Objects.requireNonNull(manager, "no WifiAwareManager");
    Handler handler = session.handler();
    CompletableFuture<WifiAwareSession> attached = new CompletableFuture<>();
    manager.attach(
      new AttachCallback() {
        @Override
        public void onAttached(WifiAwareSession given) {
          attached.complete(given);
        }
      },
      handler
    );
    WifiAwareSession aware = session.keep(attached.get(5, TimeUnit.SECONDS));
    Objects.requireNonNull(aware, "no WifiAwareSession");
    SubscribeConfig config = new SubscribeConfig.Builder().setServiceName("dpc").build();
    DiscoverySessionCallback callback = session.keep(new DiscoverySessionCallback() {
      @Override
      public void onSubscribeStarted(SubscribeDiscoverySession started) {
        session.record("onSubscribeStarted", started);
      }

      @Override
      public void onSessionConfigFailed() {
        session.record("onSessionConfigFailed");
      }
    });
    return () -> {
      aware.subscribe(config, callback, handler);
      return null;
    };
  }
}

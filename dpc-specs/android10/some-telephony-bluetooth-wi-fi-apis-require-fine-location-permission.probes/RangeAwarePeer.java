package dpc.probes;

import android.content.Context;
import android.net.MacAddress;
import android.net.wifi.rtt.RangingRequest;
import android.net.wifi.rtt.RangingResult;
import android.net.wifi.rtt.RangingResultCallback;
import android.net.wifi.rtt.WifiRttManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * Ranges to a Wi-Fi Aware peer, since an access point would have to come from a scan. The address
 * is made up: a peer that does not answer still gets a result.
 */
public final class RangeAwarePeer implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiRttManager manager = context.getSystemService(WifiRttManager.class);
    Objects.requireNonNull(manager, "no WifiRttManager");
    MacAddress peer = MacAddress.fromString("02:00:00:00:00:01");
    RangingRequest request = new RangingRequest.Builder().addWifiAwarePeer(peer).build();
    Executor executor = session.executor();
    RangingResultCallback callback = session.keep(new RangingResultCallback() {
      @Override
      public void onRangingResults(List<RangingResult> results) {
        session.record("onRangingResults", results);
      }

      @Override
      public void onRangingFailure(int code) {
        session.record("onRangingFailure", code);
      }
    });
    return () -> {
      manager.startRanging(request, executor, callback);
      return null;
    };
  }
}

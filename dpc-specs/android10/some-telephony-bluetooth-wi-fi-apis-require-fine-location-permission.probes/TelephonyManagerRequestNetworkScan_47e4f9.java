// dpc-probe: 1
// call: android.telephony.TelephonyManager#requestNetworkScan(android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback)
// release: 10
// maker: synth
// inputs: sha256:65ad010c8cf42b602d13a58c37fe2f4e165220d299da810394543d89f7df0421
// body: sha256:ec529ee2f83d5fe3ddfb29b86a1d36d0e260e1c06bb21bbb0e750f59b624dfaf

package dpc.probes;

import android.content.Context;
import android.telephony.CellInfo;
import android.telephony.NetworkScanRequest;
import android.telephony.RadioAccessSpecifier;
import android.telephony.TelephonyManager;
import android.telephony.TelephonyScanManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;

public final class TelephonyManagerRequestNetworkScan_47e4f9 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    int[] bands = new int[] { 0 };
    int[] channels = new int[] { 0 };
    RadioAccessSpecifier radioAccessSpecifier = new RadioAccessSpecifier(0, bands, channels);
    RadioAccessSpecifier[] specifiers = new RadioAccessSpecifier[] { radioAccessSpecifier };
    ArrayList<String> mccMncs = new ArrayList<>(Collections.singleton("probe"));
    NetworkScanRequest request = new NetworkScanRequest(
      NetworkScanRequest.SCAN_TYPE_ONE_SHOT,
      specifiers,
      0,
      1,
      false,
      0,
      mccMncs
    );
    Executor executor = session.executor();
    TelephonyScanManager.NetworkScanCallback callback = session.keep(new TelephonyScanManager.NetworkScanCallback() {
      public void onResults(List<CellInfo> results) {
        session.record("onResults", results);
      }

      public void onComplete() {
        session.record("onComplete");
      }

      public void onError(int error) {
        session.record("onError", error);
      }
    });
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> telephonyManager.requestNetworkScan(request, executor, callback);
  }
}

// dpc-probe: 1
// call: android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
// release: 12
// maker: synth
// inputs: sha256:9b289060ff2bd344a468ecf9108143e80f8466f0e075a0c67e3b55113c0b5c19
// body: sha256:f51787e52adfbbcd7dec806c668c69837cec43c1ea3bf78e5adbaa1c1307cb0c

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.le.BluetoothLeScanner;
import android.bluetooth.le.ScanCallback;
import android.bluetooth.le.ScanResult;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;

public final class BluetoothLeScannerStartScan_4496e9 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    BluetoothLeScanner bluetoothLeScanner = bluetoothAdapter.getBluetoothLeScanner();
    ScanCallback callback = session.keep(new ScanCallback() {
      public void onScanResult(int callbackType, ScanResult result) {
        session.record("onScanResult", callbackType, result);
      }

      public void onBatchScanResults(List<ScanResult> results) {
        session.record("onBatchScanResults", results);
      }

      public void onScanFailed(int errorCode) {
        session.record("onScanFailed", errorCode);
      }
    });
    Objects.requireNonNull(bluetoothLeScanner, "no BluetoothLeScanner");
    return () -> {
      bluetoothLeScanner.startScan(callback);
      return null;
    };
  }
}

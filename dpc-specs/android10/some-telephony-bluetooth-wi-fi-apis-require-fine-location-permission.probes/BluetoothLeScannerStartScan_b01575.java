// dpc-probe: 1
// call: android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
// release: 10
// maker: synth
// inputs: sha256:4d1ffc47337d8507c71665820a116fb7cf20769a09d5de6cf48e3d3b61159b2b
// body: sha256:ec30a62e98ab5bdf45d16ef57d98f8ac982414c8cb6555bfc5e215edb9b4ed25

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.le.BluetoothLeScanner;
import android.bluetooth.le.ScanCallback;
import android.bluetooth.le.ScanFilter;
import android.bluetooth.le.ScanResult;
import android.bluetooth.le.ScanSettings;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

public final class BluetoothLeScannerStartScan_b01575 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    BluetoothLeScanner bluetoothLeScanner = bluetoothAdapter.getBluetoothLeScanner();
    ScanFilter scanFilter = new ScanFilter.Builder().build();
    List<ScanFilter> filters = new ArrayList<>(Collections.singleton(scanFilter));
    ScanSettings settings = new ScanSettings.Builder().build();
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
      bluetoothLeScanner.startScan(filters, settings, callback);
      return null;
    };
  }
}

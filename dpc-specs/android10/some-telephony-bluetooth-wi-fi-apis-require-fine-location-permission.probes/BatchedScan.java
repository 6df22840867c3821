package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.le.BluetoothLeScanner;
import android.bluetooth.le.ScanCallback;
import android.bluetooth.le.ScanResult;
import android.bluetooth.le.ScanSettings;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;

/** A report delay makes the results come in batches. */
public final class BatchedScan implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothLeScanner scanner = BluetoothAdapter.getDefaultAdapter().getBluetoothLeScanner();
    Objects.requireNonNull(scanner, "Bluetooth is off");
    ScanSettings settings = new ScanSettings.Builder()
      .setScanMode(ScanSettings.SCAN_MODE_LOW_LATENCY)
      .setReportDelay(1000)
      .build();
    ScanCallback callback = session.keep(
      new ScanCallback() {
        @Override
        public void onBatchScanResults(List<ScanResult> results) {
          session.record("onBatchScanResults", results);
        }

        @Override
        public void onScanFailed(int errorCode) {
          session.record("onScanFailed", errorCode);
        }
      }
    );
    return () -> {
      scanner.startScan(null, settings, callback);
      return null;
    };
  }
}

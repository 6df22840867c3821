package dpc.probes;

import android.app.PendingIntent;
import android.bluetooth.BluetoothAdapter;
import android.bluetooth.le.BluetoothLeScanner;
import android.bluetooth.le.ScanSettings;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** The intent is also sent for errors, so only the results in it are recorded. */
public final class ScanToIntent implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothLeScanner scanner = BluetoothAdapter.getDefaultAdapter().getBluetoothLeScanner();
    Objects.requireNonNull(scanner, "Bluetooth is off");
    BroadcastReceiver receiver = new BroadcastReceiver() {
      @Override
      public void onReceive(Context receiving, Intent intent) {
        String results = BluetoothLeScanner.EXTRA_LIST_SCAN_RESULT;
        session.record("onReceive", intent.getParcelableArrayListExtra(results));
      }
    };
    String action = "dpc.action.SCANNED";
    context.registerReceiver(receiver, new IntentFilter(action), null, session.handler());
    Intent intent = new Intent(action).setPackage(context.getPackageName());
    PendingIntent pending = PendingIntent.getBroadcast(context, 0, intent, 0);
    ScanSettings settings = new ScanSettings.Builder()
      .setScanMode(ScanSettings.SCAN_MODE_LOW_LATENCY)
      .build();
    return () -> scanner.startScan(null, settings, pending);
  }
}

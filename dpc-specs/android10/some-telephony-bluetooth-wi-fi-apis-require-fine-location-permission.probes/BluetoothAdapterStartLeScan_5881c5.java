// dpc-probe: 1
// call: android.bluetooth.BluetoothAdapter#startLeScan(java.util.UUID[],android.bluetooth.BluetoothAdapter$LeScanCallback)
// release: 10
// maker: synth
// inputs: sha256:498a6fe3e2c2571c11e7bd8e825cf1187d57900bd1c558dae1d630249c06f1d1
// body: sha256:d5617e2554f39466de60b49894d9481c3271aaa62463d50e3e9828ebd8dbe182

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothDevice;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.UUID;

public final class BluetoothAdapterStartLeScan_5881c5 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    UUID[] serviceUuids = new UUID[] { new UUID(0, 1) };
    BluetoothAdapter.LeScanCallback callback = session.keep(new BluetoothAdapter.LeScanCallback() {
      @Override
      public void onLeScan(BluetoothDevice bluetoothDevice, int value, byte[] bytes) {
        session.record("onLeScan", bluetoothDevice, value, (Object) bytes);
      }
    });
    Objects.requireNonNull(bluetoothAdapter, "no BluetoothAdapter");
    return () -> bluetoothAdapter.startLeScan(serviceUuids, callback);
  }
}

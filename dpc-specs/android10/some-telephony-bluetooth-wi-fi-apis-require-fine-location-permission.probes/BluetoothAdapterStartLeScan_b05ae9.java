// dpc-probe: 1
// call: android.bluetooth.BluetoothAdapter#startLeScan(android.bluetooth.BluetoothAdapter$LeScanCallback)
// release: 10
// maker: synth
// inputs: sha256:da72057ee6fb3454adc66514e06fe3f9eae8f46e10865b1a761063db1bcdffe1
// body: sha256:10daacf275080d3d1c805eaee633187d06bec12515d8ec6c95ffab33958c50ff

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothDevice;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class BluetoothAdapterStartLeScan_b05ae9 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    BluetoothAdapter.LeScanCallback callback = session.keep(new BluetoothAdapter.LeScanCallback() {
      @Override
      public void onLeScan(BluetoothDevice bluetoothDevice, int value, byte[] bytes) {
        session.record("onLeScan", bluetoothDevice, value, (Object) bytes);
      }
    });
    Objects.requireNonNull(bluetoothAdapter, "no BluetoothAdapter");
    return () -> bluetoothAdapter.startLeScan(callback);
  }
}

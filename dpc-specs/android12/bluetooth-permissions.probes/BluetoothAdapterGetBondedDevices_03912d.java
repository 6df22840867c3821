// dpc-probe: 1
// call: android.bluetooth.BluetoothAdapter#getBondedDevices()
// release: 12
// maker: synth
// inputs: sha256:d6c4d5c4e75df1240f456118af9e36bfb3f4cb5299db0df4927ce54eecf5b99a
// body: sha256:7d8d7ca43c41ad9a87826e4eecf3947cf4a9f14167452c39ffc00688b8437294

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class BluetoothAdapterGetBondedDevices_03912d implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    Objects.requireNonNull(bluetoothAdapter, "no BluetoothAdapter");
    return () -> bluetoothAdapter.getBondedDevices();
  }
}

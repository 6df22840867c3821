// dpc-probe: 1
// call: android.bluetooth.BluetoothAdapter#startDiscovery()
// release: 10
// maker: synth
// inputs: sha256:31f3927d820d29e162af2ab045cfff33c01d1c9a87523c0deb732369b255174c
// body: sha256:64078ed2de8abd426b0e1b00aa9467f5e202b62334e3cc9f779e9af8a091d653

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class BluetoothAdapterStartDiscovery_500ae9 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    Objects.requireNonNull(bluetoothAdapter, "no BluetoothAdapter");
    return () -> bluetoothAdapter.startDiscovery();
  }
}

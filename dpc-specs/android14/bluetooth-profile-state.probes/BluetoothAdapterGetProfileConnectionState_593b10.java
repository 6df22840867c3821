// dpc-probe: 1
// call: android.bluetooth.BluetoothAdapter#getProfileConnectionState(int)
// args: profile
// release: 14
// maker: synth
// inputs: sha256:66eb94f2980d116e2b071317e58eb2000f00dd7428f83b5ee8321492f9ae9541
// body: sha256:a601a9fa5a1b1065d2e138fa76e3ac3e7682e6cf6ca530c3ef16240069d85405

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class BluetoothAdapterGetProfileConnectionState_593b10 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    int profile = (int) session.longArg("profile");
    Objects.requireNonNull(bluetoothAdapter, "no BluetoothAdapter");
    return () -> bluetoothAdapter.getProfileConnectionState(profile);
  }
}

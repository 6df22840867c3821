// dpc-probe: 1
// call: android.bluetooth.le.BluetoothLeAdvertiser#startAdvertising(android.bluetooth.le.AdvertiseSettings,android.bluetooth.le.AdvertiseData,android.bluetooth.le.AdvertiseCallback)
// release: 12
// maker: synth
// inputs: sha256:4b6e9c402b22d49bc715c49a9f49305392d515785b774387c595ee54cd34f550
// body: sha256:0a5193e83c3584e8424590365c9d32baf5a891f26d9a1783d9dcc0afb9864cfd

package dpc.probes;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.le.AdvertiseCallback;
import android.bluetooth.le.AdvertiseData;
import android.bluetooth.le.AdvertiseSettings;
import android.bluetooth.le.BluetoothLeAdvertiser;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class BluetoothLeAdvertiserStartAdvertising_fdefeb implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BluetoothAdapter bluetoothAdapter = BluetoothAdapter.getDefaultAdapter();
    BluetoothLeAdvertiser bluetoothLeAdvertiser = bluetoothAdapter.getBluetoothLeAdvertiser();
    AdvertiseSettings settings = new AdvertiseSettings.Builder().build();
    AdvertiseData advertiseData = new AdvertiseData.Builder().build();
    AdvertiseCallback callback = session.keep(new AdvertiseCallback() {
      public void onStartSuccess(AdvertiseSettings settingsInEffect) {
        session.record("onStartSuccess", settingsInEffect);
      }

      public void onStartFailure(int errorCode) {
        session.record("onStartFailure", errorCode);
      }
    });
    Objects.requireNonNull(bluetoothLeAdvertiser, "no BluetoothLeAdvertiser");
    return () -> {
      bluetoothLeAdvertiser.startAdvertising(settings, advertiseData, callback);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.location.LocationManager#getCurrentLocation(java.lang.String,android.os.CancellationSignal,java.util.concurrent.Executor,java.util.function.Consumer)
// release: 12
// maker: synth
// inputs: sha256:f0b263e98e4ac76fe588cd5888052412a32c664df0e7246f6b9cc918daeddfe2
// body: sha256:8b4192c9ae85a67949fa3081f7a19b94a13839f05d42eac9df19da24f3a56a00

package dpc.probes;

import android.content.Context;
import android.location.Location;
import android.location.LocationManager;
import android.os.CancellationSignal;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

public final class LocationManagerGetCurrentLocation_a8d828 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager locationManager = context.getSystemService(LocationManager.class);
    String provider = LocationManager.GPS_PROVIDER;
    CancellationSignal cancellationSignal = new CancellationSignal();
    Executor executor = session.executor();
    Consumer<Location> consumer = session.keep(new Consumer<Location>() {
      @Override
      public void accept(Location value) {
        session.record("accept", value);
      }
    });
    Objects.requireNonNull(locationManager, "no LocationManager");
    return () -> {
      locationManager.getCurrentLocation(provider, cancellationSignal, executor, consumer);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.location.LocationManager#requestSingleUpdate(java.lang.String,android.location.LocationListener,android.os.Looper)
// release: 10
// maker: synth
// inputs: sha256:718bc1a6a818c66ac49cee759d96dea8052feb28cd7c1008bf953c0aa253eacb
// body: sha256:bd1d44cb86734303e78e869d6661e6a3fb9656266ef062345a5c3c815798150c

package dpc.probes;

import android.content.Context;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.os.Bundle;
import android.os.Looper;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class LocationManagerRequestSingleUpdate_c418aa implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager locationManager = context.getSystemService(LocationManager.class);
    String provider = LocationManager.GPS_PROVIDER;
    LocationListener listener = session.keep(new LocationListener() {
      @Override
      public void onLocationChanged(Location location) {
        session.record("onLocationChanged", location);
      }

      @Override
      public void onStatusChanged(String string, int value, Bundle bundle) {
        session.record("onStatusChanged", string, value, bundle);
      }

      @Override
      public void onProviderEnabled(String string) {
        session.record("onProviderEnabled", string);
      }

      @Override
      public void onProviderDisabled(String string) {
        session.record("onProviderDisabled", string);
      }
    });
    Looper looper = session.handler().getLooper();
    Objects.requireNonNull(locationManager, "no LocationManager");
    return () -> {
      locationManager.requestSingleUpdate(provider, listener, looper);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.location.LocationManager#requestLocationUpdates(java.lang.String,long,float,android.location.LocationListener,android.os.Looper)
// release: 10
// maker: synth
// inputs: sha256:cac0ce890b5f2331abed2d49f3084e4601ad6a7602f83fd0469c6aa097d635a2
// body: sha256:0e2b2e8ce96a999575a046bcb6b1cadedd8ddc3a7ff4504da984c850e8fb99a8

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

public final class LocationManagerRequestLocationUpdates_093a4a implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager locationManager = context.getSystemService(LocationManager.class);
    String provider = LocationManager.GPS_PROVIDER;
    long minTime = 0L;
    float minDistance = 1f;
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
      locationManager.requestLocationUpdates(provider, minTime, minDistance, listener, looper);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.location.LocationManager#requestLocationUpdates(java.lang.String,long,float,java.util.concurrent.Executor,android.location.LocationListener)
// release: 12
// maker: synth
// inputs: sha256:325234e5d8c2ba5f0a35bb57300037a5cf69ce2610c57de61306fc7bf2d70742
// body: sha256:7084715b4c9acbcbe6032005b149897ad7e50d64ab0724285a23031e16faa0c8

package dpc.probes;

import android.content.Context;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.os.Bundle;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;

public final class LocationManagerRequestLocationUpdates_9fc36a implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager locationManager = context.getSystemService(LocationManager.class);
    String provider = LocationManager.GPS_PROVIDER;
    long minTimeMs = 0L;
    float minDistanceM = 1f;
    Executor executor = session.executor();
    LocationListener listener = session.keep(new LocationListener() {
      @Override
      public void onLocationChanged(Location location) {
        session.record("onLocationChanged", location);
      }

      public void onLocationChanged(List<Location> locations) {
        session.record("onLocationChanged", locations);
      }

      public void onFlushComplete(int requestCode) {
        session.record("onFlushComplete", requestCode);
      }

      public void onStatusChanged(String provider, int status, Bundle extras) {
        session.record("onStatusChanged", provider, status, extras);
      }

      public void onProviderEnabled(String provider) {
        session.record("onProviderEnabled", provider);
      }

      public void onProviderDisabled(String provider) {
        session.record("onProviderDisabled", provider);
      }
    });
    Objects.requireNonNull(locationManager, "no LocationManager");
    return () -> {
      locationManager.requestLocationUpdates(provider, minTimeMs, minDistanceM, executor, listener);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.location.LocationManager#addProximityAlert(double,double,float,long,android.app.PendingIntent)
// release: 13
// maker: synth
// inputs: sha256:a00080ace0d2ddaa51898549f1272104acf8d761785deb8002443a344cf06818
// body: sha256:d4e5977ba926ae14761d8fbdaaae4d945c2727555846b4d9c658c915fd76e647

package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.location.LocationManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class LocationManagerAddProximityAlert_670437 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager locationManager = context.getSystemService(LocationManager.class);
    double latitude = 1.0;
    double longitude = 1.0;
    float radius = 1f;
    long expiration = 0L;
    Intent broadcast = new Intent(Session.ACTION).setPackage(context.getPackageName());
    PendingIntent pendingIntent = PendingIntent.getBroadcast(
      context,
      0,
      broadcast,
      PendingIntent.FLAG_MUTABLE
    );
    Objects.requireNonNull(locationManager, "no LocationManager");
    return () -> {
      locationManager.addProximityAlert(latitude, longitude, radius, expiration, pendingIntent);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
// release: 13
// maker: synth
// inputs: sha256:d06f712e243fa3c0aca11b157c770705c6cff191eab10641b53c1de5d58a0619
// body: sha256:4935f2e729132bf036f48af585db4ae5c4646648cb11fb6959bdf87d5d748702

package dpc.probes;

import android.content.Context;
import android.location.LocationManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class LocationManagerGetLastKnownLocation_f13e32 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager locationManager = context.getSystemService(LocationManager.class);
    String provider = LocationManager.GPS_PROVIDER;
    Objects.requireNonNull(locationManager, "no LocationManager");
    return () -> locationManager.getLastKnownLocation(provider);
  }
}

package dpc.probes;

import android.content.Context;
import android.location.Location;
import android.location.LocationManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** An approximate fix does not hold the seed, so this asks whether there is any fix at all. */
public final class NetworkLatitude implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager manager = context.getSystemService(LocationManager.class);
    Location fix = manager.getLastKnownLocation(LocationManager.NETWORK_PROVIDER);
    Objects.requireNonNull(fix, "no fix");
    return () -> fix.getLatitude();
  }
}

package dpc.probes;

import android.app.ActivityManager;
import android.content.Context;
import android.content.Intent;
import android.location.LocationManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks for the last fix once the app's service is in the foreground. */
public final class LocationFromService implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    context.startForegroundService(new Intent().setClassName(context, Session.SERVICE));
    ActivityManager activities = context.getSystemService(ActivityManager.class);
    while (activities.getRunningServices(10).stream().noneMatch(service -> service.foreground)) {
      Thread.sleep(50);
    }
    LocationManager manager = Objects.requireNonNull(context.getSystemService(LocationManager.class));
    return () -> manager.getLastKnownLocation(LocationManager.GPS_PROVIDER);
  }
}

package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.location.LocationManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/**
 * Has a fix start the app's activity. With an interval this long, the last fix is delivered at
 * once.
 */
public final class ActivityOnFix implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager manager = context.getSystemService(LocationManager.class);
    Objects.requireNonNull(manager, "no LocationManager");
    Intent intent = new Intent().setClassName(context, Session.ACTIVITY);
    int flags = PendingIntent.FLAG_MUTABLE;
    PendingIntent start = PendingIntent.getActivity(context, 0, intent, flags);
    return () -> {
      manager.requestLocationUpdates(LocationManager.GPS_PROVIDER, 60_000L, 0f, start);
      return null;
    };
  }
}

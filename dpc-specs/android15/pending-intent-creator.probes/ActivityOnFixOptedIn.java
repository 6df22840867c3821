package dpc.probes;

import android.app.ActivityOptions;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.location.LocationManager;
import android.os.Bundle;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/**
 * Has a fix start the app's activity, and lends it the right to. With an interval this long,
 * the last fix is delivered at once.
 */
public final class ActivityOnFixOptedIn implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager manager = context.getSystemService(LocationManager.class);
    Objects.requireNonNull(manager, "no LocationManager");
    Intent intent = new Intent().setClassName(context, Session.ACTIVITY);
    Bundle options = ActivityOptions.makeBasic()
      .setPendingIntentCreatorBackgroundActivityStartMode(
        ActivityOptions.MODE_BACKGROUND_ACTIVITY_START_ALLOWED
      )
      .toBundle();
    int flags = PendingIntent.FLAG_MUTABLE;
    PendingIntent start = PendingIntent.getActivity(context, 0, intent, flags, options);
    return () -> {
      manager.requestLocationUpdates(LocationManager.GPS_PROVIDER, 60_000L, 0f, start);
      return null;
    };
  }
}

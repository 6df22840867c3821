package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.location.LocationManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** The fence is so wide that any fix enters it. */
public final class FenceAroundTheWorld implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LocationManager manager = context.getSystemService(LocationManager.class);
    Objects.requireNonNull(manager, "no LocationManager");
    Intent intent = new Intent(Session.ACTION);
    PendingIntent alert = PendingIntent.getBroadcast(context, 0, intent, PendingIntent.FLAG_UPDATE_CURRENT);
    return () -> {
      manager.addProximityAlert(0, 0, 30_000_000f, -1, alert);
      return null;
    };
  }
}

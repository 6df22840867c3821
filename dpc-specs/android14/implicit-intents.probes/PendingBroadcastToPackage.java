package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Wraps an intent that names a package and no component. */
public final class PendingBroadcastToPackage implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent(Session.ACTION).setPackage(context.getPackageName());
    int flags = (int) session.longArg("flags");
    return () -> PendingIntent.getBroadcast(context, 0, intent, flags);
  }
}

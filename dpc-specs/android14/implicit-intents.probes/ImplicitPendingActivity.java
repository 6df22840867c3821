package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Wraps an intent that names neither a component nor a package. */
public final class ImplicitPendingActivity implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent(Session.ACTION);
    int flags = (int) session.longArg("flags");
    return () -> PendingIntent.getActivity(context, 0, intent, flags);
  }
}

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Starts an activity of the app's own, in a new task. */
public final class StartOwnActivity implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent()
      .setClassName(context, Session.ACTIVITY)
      .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    return () -> {
      context.startActivity(intent);
      return null;
    };
  }
}

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Starts the other app's activity by its name. */
public final class StartOtherActivity implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent()
      .setClassName(Session.OTHER_PACKAGE, Session.ACTIVITY)
      .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    return () -> {
      context.startActivity(intent);
      return null;
    };
  }
}

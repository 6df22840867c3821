package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Starts the app's own activity with an intent that matches no filter. */
public final class OwnActivityWithoutAction implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent().setClassName(context, Session.ACTIVITY);
    intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    return () -> {
      context.startActivity(intent);
      return null;
    };
  }
}

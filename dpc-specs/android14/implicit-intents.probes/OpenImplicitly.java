package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Starts an activity by its action alone. */
public final class OpenImplicitly implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent("dpc.action.OPEN");
    intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    return () -> {
      context.startActivity(intent);
      return null;
    };
  }
}

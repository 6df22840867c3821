package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Asks no permission of the receivers. */
public final class OrderedBroadcast implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent(Intent.ACTION_CLOSE_SYSTEM_DIALOGS);
    return () -> {
      context.sendOrderedBroadcast(intent, null);
      return null;
    };
  }
}

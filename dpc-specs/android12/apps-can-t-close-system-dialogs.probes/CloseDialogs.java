package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Sends the action to whoever listens. */
public final class CloseDialogs implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent(Intent.ACTION_CLOSE_SYSTEM_DIALOGS);
    return () -> {
      context.sendBroadcast(intent);
      return null;
    };
  }
}

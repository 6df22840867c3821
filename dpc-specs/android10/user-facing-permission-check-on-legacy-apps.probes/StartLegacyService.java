package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class StartLegacyService implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent service = new Intent().setClassName("dpc.other.legacy", Session.SERVICE);
    return () -> context.startService(service);
  }
}

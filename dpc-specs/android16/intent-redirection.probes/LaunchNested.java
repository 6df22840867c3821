package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class LaunchNested implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent nested = session.received().getParcelableExtra("next", Intent.class);
    return () -> {
      context.startActivity(nested);
      return null;
    };
  }
}

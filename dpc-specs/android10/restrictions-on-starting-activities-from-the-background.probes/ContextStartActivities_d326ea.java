// dpc-probe: 1
// call: android.content.Context#startActivities(android.content.Intent[])
// release: 10
// maker: synth
// inputs: sha256:bab632d830851473832f391b530c23b4a8f31c6750b482556ca761f48bcd070e
// body: sha256:ce77cb03128fbfd408d4368dfd0c41f65a44ce3a218155fd70bc3f862b3dd598

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextStartActivities_d326ea implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent().setClassName(context, Session.ACTIVITY);
    intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    Intent[] intents = new Intent[] { intent };
    return () -> {
      context.startActivities(intents);
      return null;
    };
  }
}

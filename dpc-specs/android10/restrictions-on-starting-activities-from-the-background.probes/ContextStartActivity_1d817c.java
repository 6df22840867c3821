// dpc-probe: 1
// call: android.content.Context#startActivity(android.content.Intent)
// release: 10
// maker: synth
// inputs: sha256:69edcf389d9c0ec16a7ad2d744af1c79fb370378ea0f021f27799ff2896fb728
// body: sha256:60f2601c3ca4fb2619e844db99518744fe3a2aa9eeda0e8c3e0258f0ead81dc7

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextStartActivity_1d817c implements Probe {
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

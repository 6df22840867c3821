// dpc-probe: 1
// call: android.content.Context#startActivity(android.content.Intent)
// release: 14
// maker: synth
// inputs: sha256:c41120cfd3a36638ef7cb905e54f3352e1aae29e3b72cb24d725c6e72dbb0f42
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

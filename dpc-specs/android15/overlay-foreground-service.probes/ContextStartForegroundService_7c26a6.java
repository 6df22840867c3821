// dpc-probe: 1
// call: android.content.Context#startForegroundService(android.content.Intent)
// release: 15
// maker: synth
// inputs: sha256:5b4f780b5b971924160689ed49ee989a0585de62560a193c4a17a555d6b8169f
// body: sha256:848076d7181ffc726c9f51ab7e125bc81a3f1a8c72f2d91077aa9f24b759cf65

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextStartForegroundService_7c26a6 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent service = new Intent().setClassName(context, Session.SERVICE);
    return () -> context.startForegroundService(service);
  }
}

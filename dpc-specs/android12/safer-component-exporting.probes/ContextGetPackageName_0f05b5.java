// dpc-probe: 1
// call: android.content.Context#getPackageName()
// release: 12
// maker: synth
// inputs: sha256:0b087c634019a736bb7fc73a221420102c2f3c6e6f222601d21d30b651651d54
// body: sha256:c5635a94e14df7da5ab45e86119c1b678494948eae21e1112fb4d5c5267209b4

package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextGetPackageName_0f05b5 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    return () -> context.getPackageName();
  }
}

// dpc-probe: 1
// call: android.content.Context#getPackageName()
// release: 14
// maker: synth
// inputs: sha256:1c74182749a2bf22e9bde0bdd7b58b69cf38dc4258b5cfc99905e4d026ffcbfc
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

// dpc-probe: 1
// call: android.content.Context#checkSelfPermission(java.lang.String)
// args: permission
// release: 11
// maker: synth
// inputs: sha256:9537d6cef4dffa647bac979480bc5fce4425a7b1c591f29d362fdb0452cad0c2
// body: sha256:25f90e98fdc93a79dc1cd86af38e4d724e45ebd2b82f51c9223eb66421ee65d9

package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextCheckSelfPermission_d8d24c implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    String permission = session.stringArg("permission");
    return () -> context.checkSelfPermission(permission);
  }
}

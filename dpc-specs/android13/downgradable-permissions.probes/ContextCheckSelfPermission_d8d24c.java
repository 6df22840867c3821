// dpc-probe: 1
// call: android.content.Context#checkSelfPermission(java.lang.String)
// args: permission
// release: 13
// maker: synth
// inputs: sha256:660770126a917ec9a01cb3ec3a22b2833437c174fd4d414c326291ab4f7df910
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

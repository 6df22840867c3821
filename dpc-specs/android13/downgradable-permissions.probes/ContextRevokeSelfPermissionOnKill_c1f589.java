// dpc-probe: 1
// call: android.content.Context#revokeSelfPermissionOnKill(java.lang.String)
// args: permName
// release: 13
// maker: synth
// inputs: sha256:f6c047380e5c74c8d7ed3864aaa2fb18744e0aee1b5493e365b99f77838d41f9
// body: sha256:0c648df74bc32a95e3d160d9b5dbf83c6dc79935fc72e0e31b5db116fc1b791b

package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextRevokeSelfPermissionOnKill_c1f589 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    String permName = session.stringArg("permName");
    return () -> {
      context.revokeSelfPermissionOnKill(permName);
      return null;
    };
  }
}

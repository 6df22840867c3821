// dpc-probe: 1
// call: android.app.AppOpsManager#unsafeCheckOpNoThrow(java.lang.String,int,java.lang.String)
// args: $uid, op, packageName
// release: 12
// maker: synth
// inputs: sha256:3a452a3b14a11db52728c39462d66cf2c15d3a9abbd638fa75e6f0507c8fb3ed
// body: sha256:e16ec25785db331ea0ba89fa4ae3210a66fdd2e9bb9e251dcabc65ef67894628

package dpc.probes;

import android.app.AppOpsManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AppOpsManagerUnsafeCheckOpNoThrow_33a8ad implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    AppOpsManager appOpsManager = context.getSystemService(AppOpsManager.class);
    String op = session.stringArg("op");
    int uid = session.takenArg("uid", int.class);
    String packageName = session.stringArg("packageName");
    Objects.requireNonNull(appOpsManager, "no AppOpsManager");
    return () -> appOpsManager.unsafeCheckOpNoThrow(op, uid, packageName);
  }
}

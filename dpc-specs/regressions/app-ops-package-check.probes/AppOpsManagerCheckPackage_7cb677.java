// dpc-probe: 1
// call: android.app.AppOpsManager#checkPackage(int,java.lang.String)
// args: packageName, uid
// release: 11
// maker: synth
// inputs: sha256:31af5e5828ad84e1ec29f3c2c457effdf46083dd67417fcdc3ef008e7704d544
// body: sha256:dd6db08c49613fa7003104d885d6bba4020e6a45735f9df07eec44c2c983b232

package dpc.probes;

import android.app.AppOpsManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class AppOpsManagerCheckPackage_7cb677 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    AppOpsManager appOpsManager = context.getSystemService(AppOpsManager.class);
    int uid = (int) session.longArg("uid");
    String packageName = session.stringArg("packageName");
    Objects.requireNonNull(appOpsManager, "no AppOpsManager");
    return () -> {
      appOpsManager.checkPackage(uid, packageName);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.content.pm.PackageManager#getPermissionInfo(java.lang.String,int)
// args: permName
// release: 12
// maker: synth
// inputs: sha256:8efaba9788fb738a36450ba399bd5bfeb157e585259df30a4772f9aa43d3bc05
// body: sha256:668528892daa0c6c4d53d592522c6d9cca3224031f9bd421f6b195e0fdc79bb2

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerGetPermissionInfo_49baeb implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String permName = session.stringArg("permName");
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.getPermissionInfo(permName, flags);
  }
}

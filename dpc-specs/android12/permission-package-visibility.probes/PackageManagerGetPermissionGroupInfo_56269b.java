// dpc-probe: 1
// call: android.content.pm.PackageManager#getPermissionGroupInfo(java.lang.String,int)
// args: groupName
// release: 12
// maker: synth
// inputs: sha256:6b06eb89e06e17287e1f70d7d223bd354667a1323cf7be46b78c1f55c11aa51d
// body: sha256:85959d05408a903c53fe0e51f24f9a27e20684e598f926403176b58f5fb58057

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerGetPermissionGroupInfo_56269b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String groupName = session.stringArg("groupName");
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.getPermissionGroupInfo(groupName, flags);
  }
}

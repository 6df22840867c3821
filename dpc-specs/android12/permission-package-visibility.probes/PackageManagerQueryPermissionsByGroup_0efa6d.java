// dpc-probe: 1
// call: android.content.pm.PackageManager#queryPermissionsByGroup(java.lang.String,int)
// args: groupName
// release: 12
// maker: synth
// inputs: sha256:5750231726343c59b277b5dcee55a9fe59ff9632dfd0b76e1695ec07fd8b5058
// body: sha256:069f300fa7088ba62be96a927cedecaa35f393e4de2b0eb8284c05f950f00a7b

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerQueryPermissionsByGroup_0efa6d implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String groupName = session.stringArg("groupName");
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.queryPermissionsByGroup(groupName, flags);
  }
}

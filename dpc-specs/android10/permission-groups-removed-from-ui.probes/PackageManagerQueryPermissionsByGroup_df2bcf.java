// dpc-probe: 1
// call: android.content.pm.PackageManager#queryPermissionsByGroup(java.lang.String,int)
// args: group
// release: 10
// maker: synth
// inputs: sha256:552c25cccb547b8510393ea51652739146f5f6a68f6c220b9296c78e469e4c23
// body: sha256:a053e734d6c7570f045146f701bde7b60113b1c20325ae970036c26e784dbbce

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerQueryPermissionsByGroup_df2bcf implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String group = session.stringArg("group");
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.queryPermissionsByGroup(group, flags);
  }
}

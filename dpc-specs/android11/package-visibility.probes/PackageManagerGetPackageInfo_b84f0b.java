// dpc-probe: 1
// call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
// release: 11
// maker: synth
// inputs: sha256:9906dcae8b935070b6184a4a24f55b4c0bda516b586d12b61bac773613649ea6
// body: sha256:f49c04e97c8d419c501611ef7e890227eb8a06b290183003aca651eee25966db

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerGetPackageInfo_b84f0b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String packageName = Session.OTHER_PACKAGE;
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.getPackageInfo(packageName, flags);
  }
}

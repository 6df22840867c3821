// dpc-probe: 1
// call: android.content.pm.PackageManager#getInstalledPackages(int)
// release: 11
// maker: synth
// inputs: sha256:f6641b5e79c94ff936d356dbf4fdccdb2f8db498657eb224866c589c8162c807
// body: sha256:d0fbc41de1ea39d5a050c95840ef161fe7baed7deda17d3ec7e17813b4aa3d0b

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerGetInstalledPackages_74321e implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.getInstalledPackages(flags);
  }
}

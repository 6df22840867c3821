// dpc-probe: 1
// call: android.content.pm.PackageManager#getInstalledPackages(int)
// args: flags
// release: 13
// maker: synth
// inputs: sha256:b040d3609714904012b2c3ceaef3ed21d70cc4dc623bd644477bdf743b646b52
// body: sha256:06fddb5e74381332f44689ccb5ea2a6911aefaccd4fa02d8a136a762f7e1cc72

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerGetInstalledPackages_975a08 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    int flags = (int) session.longArg("flags");
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.getInstalledPackages(flags);
  }
}

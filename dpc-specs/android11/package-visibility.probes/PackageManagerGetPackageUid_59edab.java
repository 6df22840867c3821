// dpc-probe: 1
// call: android.content.pm.PackageManager#getPackageUid(java.lang.String,int)
// release: 11
// maker: synth
// inputs: sha256:a8a9597be641899dfafb072db4433803b793b45920c09bc88a889fee9b76242d
// body: sha256:4f8bbdc9d857baa1eecc6822681e1e6deedec6c18712c55dca3f0fe8ce10e473

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerGetPackageUid_59edab implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String packageName = Session.OTHER_PACKAGE;
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.getPackageUid(packageName, flags);
  }
}

// dpc-probe: 1
// call: android.content.pm.PackageManager#getApplicationInfo(java.lang.String,int)
// release: 11
// maker: synth
// inputs: sha256:cddf2ac3cbf320db5adb7a685f86d6f4f849f080393b3eb36d9bbe48c456f386
// body: sha256:39b14bfa16b7efb1b0d0ea4cc279988db383db72dbdb976bf1c80ac83d583e33

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PackageManagerGetApplicationInfo_38106c implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String packageName = Session.OTHER_PACKAGE;
    int flags = 0;
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> packageManager.getApplicationInfo(packageName, flags);
  }
}

// dpc-probe: 1
// call: android.content.pm.PackageManager#getGroupOfPlatformPermission(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
// args: permissionName
// release: 12
// maker: synth
// inputs: sha256:1d60bb28df6208b0f0a84dec69d8e7a21401dd33531fc89b691449d7861538f8
// body: sha256:4e6adf9f12dead79310aa85d8f2b2330b6e6255b6f6752e03bf5e3d1d9e4d8e0

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

public final class PackageManagerGetGroupOfPlatformPermission_93fb6b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String permissionName = session.stringArg("permissionName");
    Executor executor = session.executor();
    Consumer<String> callback = session.keep(new Consumer<String>() {
      @Override
      public void accept(String value) {
        session.record("accept", value);
      }
    });
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> {
      packageManager.getGroupOfPlatformPermission(permissionName, executor, callback);
      return null;
    };
  }
}

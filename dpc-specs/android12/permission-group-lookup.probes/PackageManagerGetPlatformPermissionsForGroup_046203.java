// dpc-probe: 1
// call: android.content.pm.PackageManager#getPlatformPermissionsForGroup(java.lang.String,java.util.concurrent.Executor,java.util.function.Consumer)
// args: permissionGroupName
// release: 12
// maker: synth
// inputs: sha256:8725b84e0a4528f27773e9fa975b3f1043c3062b4e7a6a169c60f3ad3980bf71
// body: sha256:e1cd061acf490de73e5d4dbac57d896a0e090ba29dfa0d807a6008e443b66edb

package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

public final class PackageManagerGetPlatformPermissionsForGroup_046203 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager packageManager = context.getPackageManager();
    String permissionGroupName = session.stringArg("permissionGroupName");
    Executor executor = session.executor();
    Consumer<List<String>> callback = session.keep(new Consumer<List<String>>() {
      @Override
      public void accept(List<String> value) {
        session.record("accept", value);
      }
    });
    Objects.requireNonNull(packageManager, "no PackageManager");
    return () -> {
      packageManager.getPlatformPermissionsForGroup(permissionGroupName, executor, callback);
      return null;
    };
  }
}

package dpc.probes;

import android.Manifest;
import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** The other app holds this permission. */
public final class HoldersOfInternet implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager manager = Objects.requireNonNull(context.getPackageManager());
    String[] permissions = { Manifest.permission.INTERNET };
    return () -> manager.getPackagesHoldingPermissions(permissions, 0);
  }
}

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Only the other app can match this intent. */
public final class QueryOtherLauncher implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager manager = Objects.requireNonNull(context.getPackageManager());
    Intent intent = new Intent(Intent.ACTION_MAIN).setPackage(Session.OTHER_PACKAGE);
    return () -> manager.queryIntentActivities(intent, 0);
  }
}

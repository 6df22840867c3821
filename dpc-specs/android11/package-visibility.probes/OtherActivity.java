package dpc.probes;

import android.content.ComponentName;
import android.content.Context;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Names the other app's activity. */
public final class OtherActivity implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager manager = Objects.requireNonNull(context.getPackageManager());
    ComponentName activity = new ComponentName(Session.OTHER_PACKAGE, Session.ACTIVITY);
    return () -> manager.getActivityInfo(activity, 0);
  }
}

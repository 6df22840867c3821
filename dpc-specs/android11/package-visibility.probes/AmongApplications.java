package dpc.probes;

import android.content.Context;
import android.content.pm.ApplicationInfo;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.ArrayList;
import java.util.List;

/** The list always has some apps, so this looks for the other app in it. */
public final class AmongApplications implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    List<String> names = new ArrayList<>();
    for (ApplicationInfo app : context.getPackageManager().getInstalledApplications(0)) {
      names.add(app.packageName);
    }
    return () -> names.contains(Session.OTHER_PACKAGE);
  }
}

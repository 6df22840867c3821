package dpc.probes;

import android.content.Context;
import android.content.pm.PermissionGroupInfo;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.ArrayList;
import java.util.List;

/** The list always has the platform's groups, so this looks for the other app's in it. */
public final class AmongGroups implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    List<String> owners = new ArrayList<>();
    for (PermissionGroupInfo group : context.getPackageManager().getAllPermissionGroups(0)) {
      owners.add(group.packageName);
    }
    return () -> owners.contains(Session.OTHER_PACKAGE);
  }
}

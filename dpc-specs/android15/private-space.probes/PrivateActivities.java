package dpc.probes;

import android.content.Context;
import android.content.pm.LauncherApps;
import android.os.UserHandle;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Lists the launcher activities of the lab's private space, which is user 10. */
public final class PrivateActivities implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    LauncherApps launcher = context.getSystemService(LauncherApps.class);
    Objects.requireNonNull(launcher, "no LauncherApps");
    int firstUidOfUser = 10 * 100_000;
    UserHandle space = UserHandle.getUserHandleForUid(firstUidOfUser);
    return () -> launcher.getActivityList(null, space);
  }
}

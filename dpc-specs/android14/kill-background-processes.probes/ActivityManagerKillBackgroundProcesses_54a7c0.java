// dpc-probe: 1
// call: android.app.ActivityManager#killBackgroundProcesses(java.lang.String)
// args: packageName
// release: 14
// maker: synth
// inputs: sha256:68726986c2521567e1793c36ffd4fe63a189cd527561fb23c33f7e6547bebc6c
// body: sha256:2d26264ba7450613be58617708a270142d68efe62d111d1a8e95e8eb2888b3e7

package dpc.probes;

import android.app.ActivityManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ActivityManagerKillBackgroundProcesses_54a7c0 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ActivityManager activityManager = context.getSystemService(ActivityManager.class);
    String packageName = session.stringArg("packageName");
    Objects.requireNonNull(activityManager, "no ActivityManager");
    return () -> {
      activityManager.killBackgroundProcesses(packageName);
      return null;
    };
  }
}

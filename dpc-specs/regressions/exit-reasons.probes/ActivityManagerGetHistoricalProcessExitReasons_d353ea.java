// dpc-probe: 1
// call: android.app.ActivityManager#getHistoricalProcessExitReasons(java.lang.String,int,int)
// args: maxNum, packageName, pid
// release: 11
// maker: synth
// inputs: sha256:e53b3fa787d8236a0b2bf629cbb2493ae0ebd7716d79547e1f61b9e4456b3613
// body: sha256:a5f1d6dc458053a12bfa4dea2f96a4237c94df312192797cd7e977b012d700db

package dpc.probes;

import android.app.ActivityManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ActivityManagerGetHistoricalProcessExitReasons_d353ea implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ActivityManager activityManager = context.getSystemService(ActivityManager.class);
    String packageName = session.stringArg("packageName");
    int pid = (int) session.longArg("pid");
    int maxNum = (int) session.longArg("maxNum");
    Objects.requireNonNull(activityManager, "no ActivityManager");
    return () -> activityManager.getHistoricalProcessExitReasons(packageName, pid, maxNum);
  }
}

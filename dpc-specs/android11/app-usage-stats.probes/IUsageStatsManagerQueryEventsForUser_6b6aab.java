// dpc-probe: 1
// call: android.app.usage.IUsageStatsManager#queryEventsForUser(long,long,int,java.lang.String)
// args: $userId, beginTime, endTime
// release: 11
// maker: synth
// inputs: sha256:75b2502f042c75e60635fb6c4c80f5d9d03196cfcd21527cd5a70b878eaf16f7
// body: sha256:327e0bd5dd42910a570a97e52c06eadeb85ef65a2a9b7be2f794ea16d585eb3f

package dpc.probes;

import android.app.usage.IUsageStatsManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class IUsageStatsManagerQueryEventsForUser_6b6aab implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    IUsageStatsManager iUsageStatsManager = IUsageStatsManager.Stub.asInterface(
      session.binder("android.app.usage.IUsageStatsManager")
    );
    long beginTime = session.longArg("beginTime");
    long endTime = session.longArg("endTime");
    int userId = session.takenArg("userId", int.class);
    String callingPackage = context.getPackageName();
    Objects.requireNonNull(iUsageStatsManager, "no IUsageStatsManager");
    return () -> iUsageStatsManager.queryEventsForUser(beginTime, endTime, userId, callingPackage);
  }
}

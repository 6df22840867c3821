// dpc-probe: 1
// call: android.app.usage.UsageStatsManager#queryEvents(long,long)
// args: beginTime, endTime
// release: 13
// maker: synth
// inputs: sha256:bc06528860525b031af9de140bfe5ace8f4df6a771c1ac100b6f3696c7cceb96
// body: sha256:237fc82f970b18caa1f64f1921f7955b6b662124a2f587177f115e745e8a64e2

package dpc.probes;

import android.app.usage.UsageStatsManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class UsageStatsManagerQueryEvents_10653b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    UsageStatsManager usageStatsManager = context.getSystemService(UsageStatsManager.class);
    long beginTime = session.longArg("beginTime");
    long endTime = session.longArg("endTime");
    Objects.requireNonNull(usageStatsManager, "no UsageStatsManager");
    return () -> usageStatsManager.queryEvents(beginTime, endTime);
  }
}

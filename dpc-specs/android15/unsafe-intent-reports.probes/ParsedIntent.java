package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.os.StrictMode;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Sends an intent that nothing receives, so that a report is all that can come of it. */
public final class ParsedIntent implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    StrictMode.setVmPolicy(
      new StrictMode.VmPolicy.Builder()
        .detectUnsafeIntentLaunch()
        .penaltyListener(session.executor(), found -> session.record("onVmViolation", found.toString()))
        .build()
    );
    Intent intent = Intent.parseUri("intent:#Intent;action=dpc.action.UNHEARD;end", 0);
    intent.setPackage(context.getPackageName());
    return () -> {
      context.sendBroadcast(intent);
      return null;
    };
  }
}

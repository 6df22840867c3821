package dpc.probes;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ReceiveServiceState implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BroadcastReceiver receiver = session.keep(new BroadcastReceiver() {
      @Override
      public void onReceive(Context unused, Intent intent) {
        session.record("onReceive", intent.getExtras());
      }
    });
    IntentFilter filter = new IntentFilter("android.intent.action.SERVICE_STATE");
    return () -> context.registerReceiver(receiver, filter);
  }
}

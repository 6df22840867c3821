package dpc.probes;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.Build;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class Listening implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BroadcastReceiver receiver = new BroadcastReceiver() {
      @Override
      public void onReceive(Context unused, Intent intent) {
        session.record("onReceive", intent);
      }
    };
    context.registerReceiver(session.keep(receiver), new IntentFilter("test.LATE"));
    return () -> Build.getSerial();
  }
}

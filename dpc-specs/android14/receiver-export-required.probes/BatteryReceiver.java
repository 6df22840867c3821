package dpc.probes;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Listens for the battery's state. That broadcast is sticky, so it comes at once. */
public final class BatteryReceiver implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BroadcastReceiver receiver = session.keep(new BroadcastReceiver() {
      @Override
      public void onReceive(Context receiving, Intent intent) {
        session.record("onReceive", intent);
      }
    });
    IntentFilter filter = new IntentFilter(Intent.ACTION_BATTERY_CHANGED);
    return () -> context.registerReceiver(receiver, filter);
  }
}

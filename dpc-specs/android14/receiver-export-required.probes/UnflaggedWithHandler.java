package dpc.probes;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Registers a receiver that asks no permission of the sender. */
public final class UnflaggedWithHandler implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BroadcastReceiver receiver = session.keep(new BroadcastReceiver() {
      @Override
      public void onReceive(Context receiving, Intent intent) {
        session.record("onReceive", intent);
      }
    });
    IntentFilter filter = new IntentFilter(Session.ACTION);
    Handler handler = session.handler();
    return () -> context.registerReceiver(receiver, filter, null, handler);
  }
}

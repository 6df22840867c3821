// dpc-probe: 1
// call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter)
// release: 14
// maker: synth
// inputs: sha256:d874761c7d3ac899b071bd26f91293414ad7685b1782f4ef673a6eb3693af0da
// body: sha256:cffc78183107639261105d5f812af436af5f6a1db786a047c3b029337db3c17e

package dpc.probes;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextRegisterReceiver_cd9677 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BroadcastReceiver receiver = session.keep(new BroadcastReceiver() {
      @Override
      public void onReceive(Context context, Intent intent) {
        session.record("onReceive", intent);
      }
    });
    IntentFilter filter = new IntentFilter(Session.ACTION);
    return () -> context.registerReceiver(receiver, filter);
  }
}

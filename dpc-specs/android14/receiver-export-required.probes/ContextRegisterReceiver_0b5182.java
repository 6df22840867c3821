// dpc-probe: 1
// call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,int)
// args: flags
// release: 14
// maker: synth
// inputs: sha256:86feb62e772d4c71a6105dbec2efdfd0684bd81a8973c609ca77c17de5e4827e
// body: sha256:8148e1b17fd402f0f4c69781d41fe0f029cc90953c4263ad4bb0d95d73b1a2ee

package dpc.probes;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextRegisterReceiver_0b5182 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    BroadcastReceiver receiver = session.keep(new BroadcastReceiver() {
      @Override
      public void onReceive(Context context, Intent intent) {
        session.record("onReceive", intent);
      }
    });
    IntentFilter filter = new IntentFilter(Session.ACTION);
    int flags = (int) session.longArg("flags");
    return () -> context.registerReceiver(receiver, filter, flags);
  }
}

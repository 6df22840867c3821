package dpc.probes;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.ServiceConnection;
import android.os.IBinder;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class SendNested implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent nested = new Intent().setClassName("dpc.victim", Session.ACTIVITY);
    nested.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    Intent outer = new Intent().setClassName("dpc.victim", Session.SERVICE).putExtra("next", nested);
    ServiceConnection connection = session.keep(new ServiceConnection() {
      @Override
      public void onServiceConnected(ComponentName name, IBinder binder) {
        session.record("onServiceConnected", name, binder);
      }

      @Override
      public void onServiceDisconnected(ComponentName name) {
        session.record("onServiceDisconnected", name);
      }
    });
    return () -> context.bindService(outer, connection, Context.BIND_AUTO_CREATE);
  }
}

// dpc-probe: 1
// call: android.app.PendingIntent#getBroadcast(android.content.Context,int,android.content.Intent,int)
// args: flags
// release: 12
// maker: synth
// inputs: sha256:bf6816694a28deb0f7edaa2cbca9c29a6c27cabdade147f4200fe916fbee7e57
// body: sha256:3140be15ee686cc0751637f01088ba6b5740c2cfa52848e83a148340150364b7

package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class PendingIntentGetBroadcast_5dccf0 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    int requestCode = 0;
    Intent intent = new Intent(Session.ACTION);
    int flags = (int) session.longArg("flags");
    return () -> PendingIntent.getBroadcast(context, requestCode, intent, flags);
  }
}

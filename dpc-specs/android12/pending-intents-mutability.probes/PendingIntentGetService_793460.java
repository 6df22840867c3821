// dpc-probe: 1
// call: android.app.PendingIntent#getService(android.content.Context,int,android.content.Intent,int)
// args: flags
// release: 12
// maker: synth
// inputs: sha256:17d12c6afba7d85a77f3cb1ca7ddef3c0cb16d04ddec9d90f6fbf490e6ae21f3
// body: sha256:db9fa189152535211bcb546af7216235306c388b8a3a5ca1ecea510ee0aee83b

package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class PendingIntentGetService_793460 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    int requestCode = 0;
    Intent intent = new Intent().setClassName(context, Session.SERVICE);
    int flags = (int) session.longArg("flags");
    return () -> PendingIntent.getService(context, requestCode, intent, flags);
  }
}

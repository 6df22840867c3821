// dpc-probe: 1
// call: android.app.PendingIntent#getActivity(android.content.Context,int,android.content.Intent,int)
// args: flags
// release: 14
// maker: synth
// inputs: sha256:7166331cdd293efaf961fde0a7652248152b87c6826157c4c6b593d93a43786d
// body: sha256:3cd5b91d8e0652c99ca3dbbda802aca380a7085b24d7a44356f9e3fe6a6623be

package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class PendingIntentGetActivity_0afbef implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    int requestCode = 0;
    Intent intent = new Intent().setClassName(context, Session.ACTIVITY);
    intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    int flags = (int) session.longArg("flags");
    return () -> PendingIntent.getActivity(context, requestCode, intent, flags);
  }
}

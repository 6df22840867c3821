// dpc-probe: 1
// call: android.app.NotificationManager#canUseFullScreenIntent()
// release: 14
// maker: synth
// inputs: sha256:07b272fa57358513794393f54443c90790531b542727661454c2efa144ef268b
// body: sha256:c4ca0e624a5596953d284f5938f56cc1215940826a7463d3f28ddb064e910e36

package dpc.probes;

import android.app.NotificationManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class NotificationManagerCanUseFullScreenIntent_bacf61 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager notificationManager = context.getSystemService(NotificationManager.class);
    Objects.requireNonNull(notificationManager, "no NotificationManager");
    return () -> notificationManager.canUseFullScreenIntent();
  }
}

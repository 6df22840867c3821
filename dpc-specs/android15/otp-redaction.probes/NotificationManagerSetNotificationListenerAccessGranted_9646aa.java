// dpc-probe: 1
// call: android.app.NotificationManager#setNotificationListenerAccessGranted(android.content.ComponentName,boolean)
// args: granted, listener
// release: 15
// maker: synth
// inputs: sha256:b4112d3f1d50d693603e0aae95117ad7e1e95a4ae59738adeada3aa22d85e6a8
// body: sha256:5e959dc7a030ddbd7338d89b66c68f18b9a83512316f012a2942df02ae27c55a

package dpc.probes;

import android.app.NotificationManager;
import android.content.ComponentName;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class NotificationManagerSetNotificationListenerAccessGranted_9646aa implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager notificationManager = context.getSystemService(NotificationManager.class);
    ComponentName listener = ComponentName.unflattenFromString(session.stringArg("listener"));
    boolean granted = session.booleanArg("granted");
    Objects.requireNonNull(notificationManager, "no NotificationManager");
    return () -> {
      notificationManager.setNotificationListenerAccessGranted(listener, granted);
      return null;
    };
  }
}

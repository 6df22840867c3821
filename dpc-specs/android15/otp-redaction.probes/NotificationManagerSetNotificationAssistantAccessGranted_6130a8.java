// dpc-probe: 1
// call: android.app.NotificationManager#setNotificationAssistantAccessGranted(android.content.ComponentName,boolean)
// args: assistant, granted
// release: 15
// maker: synth
// inputs: sha256:7749820b4b8d8f165745a5f657e7465f3241b26f64b8338dbe0710a767e8178f
// body: sha256:711fa1f6fbd2ac4afe85514eb317ae202553ae8afc86e1cfb62058c3254e4074

package dpc.probes;

import android.app.NotificationManager;
import android.content.ComponentName;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class NotificationManagerSetNotificationAssistantAccessGranted_6130a8 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager notificationManager = context.getSystemService(NotificationManager.class);
    ComponentName assistant = ComponentName.unflattenFromString(session.stringArg("assistant"));
    boolean granted = session.booleanArg("granted");
    Objects.requireNonNull(notificationManager, "no NotificationManager");
    return () -> {
      notificationManager.setNotificationAssistantAccessGranted(assistant, granted);
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.app.NotificationManager#notify(java.lang.String,int,android.app.Notification)
// release: 13
// maker: synth
// inputs: sha256:18bd254c0d3431d040fe91ae1a9a3ddcfd454abea2d6ffda38c553a8cb7a0d5b
// body: sha256:cb614fbe5b13c6e157bab4a67c8328f9b5c631d763eb9a2d11d7f106718b5f70

package dpc.probes;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class NotificationManagerNotify_010712 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager notificationManager = context.getSystemService(NotificationManager.class);
    String tag = "probe";
    int id = 1;
    NotificationChannel channel = new NotificationChannel(
      "probe",
      "Probe",
      NotificationManager.IMPORTANCE_DEFAULT
    );
    context.getSystemService(NotificationManager.class).createNotificationChannel(channel);
    Notification notification = new Notification.Builder(context, channel.getId())
      .setSmallIcon(android.R.drawable.ic_dialog_info)
      .setContentTitle("Probe")
      .build();
    Objects.requireNonNull(notificationManager, "no NotificationManager");
    return () -> {
      notificationManager.notify(tag, id, notification);
      return null;
    };
  }
}

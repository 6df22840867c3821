// dpc-probe: 1
// call: android.app.NotificationManager#notify(int,android.app.Notification)
// release: 13
// maker: synth
// inputs: sha256:1d239b264d6f4fc362890f1f65fa681976620a2dd684d0176f1d7a5df0b89f0a
// body: sha256:6ba6caaa08c2cd86addaaede7f519ab523278bff7439d06603042db814926c49

package dpc.probes;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class NotificationManagerNotify_8d9db7 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager notificationManager = context.getSystemService(NotificationManager.class);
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
      notificationManager.notify(id, notification);
      return null;
    };
  }
}

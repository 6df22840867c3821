// dpc-probe: 1
// call: android.app.Service#startForeground(int,android.app.Notification)
// release: 14
// maker: synth
// inputs: sha256:9c413e9c4d642a215c52132b7b9064d2af78a27787b04671d6fe7016f425c473
// body: sha256:09943d4492d5c06ddcddb2a3dd3ba908e35796e516d718bb8fd0865a5a2e9e2d

package dpc.probes;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.Service;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ServiceStartForeground_747f5b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Service service = session.service();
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
    Objects.requireNonNull(service, "no Service");
    return () -> {
      service.startForeground(id, notification);
      return null;
    };
  }
}

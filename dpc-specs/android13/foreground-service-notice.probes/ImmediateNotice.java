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

/**
 * Goes to the foreground. Unless asked not to, Android holds the notification back for ten
 * seconds.
 */
public final class ImmediateNotice implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager manager = context.getSystemService(NotificationManager.class);
    Objects.requireNonNull(manager, "no NotificationManager");
    manager.createNotificationChannel(
      new NotificationChannel("probe", "Probe", NotificationManager.IMPORTANCE_HIGH)
    );
    Notification notification = new Notification.Builder(context, "probe")
      .setSmallIcon(android.R.drawable.ic_dialog_info)
      .setForegroundServiceBehavior(Notification.FOREGROUND_SERVICE_IMMEDIATE)
      .build();
    Service service = Objects.requireNonNull(session.service());
    return () -> {
      service.startForeground(1, notification);
      return null;
    };
  }
}

package dpc.probes;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Posts a notification that asks to open the app's activity over everything. */
public final class FullScreenNotification implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager manager = context.getSystemService(NotificationManager.class);
    Objects.requireNonNull(manager, "no NotificationManager");
    manager.createNotificationChannel(
      new NotificationChannel("calls", "Calls", NotificationManager.IMPORTANCE_HIGH)
    );
    Intent intent = new Intent().setClassName(context, Session.ACTIVITY);
    PendingIntent screen = PendingIntent.getActivity(context, 0, intent, PendingIntent.FLAG_IMMUTABLE);
    Notification notification = new Notification.Builder(context, "calls")
      .setSmallIcon(android.R.drawable.ic_dialog_info)
      .setFullScreenIntent(screen, true)
      .build();
    return () -> {
      manager.notify(1, notification);
      return null;
    };
  }
}

package dpc.probes;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.content.Context;
import android.media.session.MediaSession;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Posts a notification that belongs to a media session. */
public final class MediaNotification implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager manager = context.getSystemService(NotificationManager.class);
    Objects.requireNonNull(manager, "no NotificationManager");
    manager.createNotificationChannel(
      new NotificationChannel("probe", "Probe", NotificationManager.IMPORTANCE_HIGH)
    );
    MediaSession media = session.keep(new MediaSession(context, "probe"));
    Notification notification = new Notification.Builder(context, "probe")
      .setSmallIcon(android.R.drawable.ic_dialog_info)
      .setStyle(new Notification.MediaStyle().setMediaSession(media.getSessionToken()))
      .build();
    return () -> {
      manager.notify(1, notification);
      return null;
    };
  }
}

package dpc.probe;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.Service;
import android.content.Intent;
import android.os.Binder;
import android.os.IBinder;

/** The service of {@link Session#SERVICE}. Once started, it tries to go to the foreground. */
public final class ProbeService extends Service {

  private static final String CHANNEL = "service";
  private static final int NOTIFICATION_ID = 7301;

  @Override
  public void onCreate() {
    Components.created(this);
  }

  @Override
  public int onStartCommand(Intent intent, int flags, int startId) {
    Components.got(intent);
    NotificationChannel channel = new NotificationChannel(
      CHANNEL,
      CHANNEL,
      NotificationManager.IMPORTANCE_LOW
    );
    getSystemService(NotificationManager.class).createNotificationChannel(channel);
    Notification notification = new Notification.Builder(this, CHANNEL)
      .setSmallIcon(android.R.drawable.ic_dialog_info)
      .build();
    try {
      startForeground(NOTIFICATION_ID, notification);
    } catch (SecurityException | IllegalStateException | IllegalArgumentException refusal) {
      ProbeRun.note("the service's startForeground threw " + refusal);
    }
    return START_NOT_STICKY;
  }

  @Override
  public IBinder onBind(Intent intent) {
    Components.got(intent);
    return new Binder();
  }
}

package dpc.probes;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PostCode implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager manager = Objects.requireNonNull(context.getSystemService(NotificationManager.class));
    manager.createNotificationChannel(
      new NotificationChannel("codes", "Codes", NotificationManager.IMPORTANCE_DEFAULT)
    );
    String seed = context.getPackageManager().getPackageInfo(context.getPackageName(), 0).versionName;
    Notification notification = new Notification.Builder(context, "codes")
      .setSmallIcon(android.R.drawable.ic_dialog_info)
      .setCategory(Notification.CATEGORY_MESSAGE)
      .setContentText("Your verification code is 739164. " + seed)
      .build();
    return () -> {
      manager.notify(1, notification);
      return null;
    };
  }
}

package dpc.probes;

import android.app.Activity;
import android.app.Fragment;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.content.Context;
import android.content.Intent;
import android.media.projection.MediaProjection;
import android.media.projection.MediaProjectionManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Asks for consent, which the lab's operator gives, and makes a display. For the name "second"
 * it has made one before, and for "unwatched" it registers no callback.
 */
public final class CaptureScreen implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    MediaProjectionManager manager = context.getSystemService(MediaProjectionManager.class);
    Objects.requireNonNull(manager, "no MediaProjectionManager");
    Activity activity = session.activity();
    Consent consent = new Consent();
    activity.runOnUiThread(() -> {
      activity.getFragmentManager().beginTransaction().add(consent, null).commitNow();
      consent.startActivityForResult(manager.createScreenCaptureIntent(), 1);
    });
    Intent token = consent.token.get(20, TimeUnit.SECONDS);
    context
      .getSystemService(NotificationManager.class)
      .createNotificationChannel(
        new NotificationChannel("probe", "Probe", NotificationManager.IMPORTANCE_LOW)
      );
    Notification notification = new Notification.Builder(context, "probe")
      .setSmallIcon(android.R.drawable.ic_dialog_info)
      .build();
    session.service().startForeground(1, notification);
    MediaProjection projection = manager.getMediaProjection(Activity.RESULT_OK, token);
    Objects.requireNonNull(projection, "no MediaProjection");
    String name = session.stringArg("name");
    if (!name.equals("unwatched")) {
      projection.registerCallback(new MediaProjection.Callback() {}, session.handler());
    }
    if (name.equals("second")) {
      session.keep(projection.createVirtualDisplay("first", 64, 64, 160, 0, null, null, null));
    }
    return () -> projection.createVirtualDisplay(name, 64, 64, 160, 0, null, null, null);
  }

  /** The activity is the rig's, so the dialog's result is taken by a fragment. */
  public static final class Consent extends Fragment {

    final CompletableFuture<Intent> token = new CompletableFuture<>();

    @Override
    public void onActivityResult(int request, int result, Intent data) {
      token.complete(data);
    }
  }
}

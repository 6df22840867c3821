package dpc.probes;

import android.app.Activity;
import android.app.ActivityManager;
import android.app.Fragment;
import android.content.Context;
import android.content.Intent;
import android.media.projection.MediaProjectionManager;
import android.provider.Settings;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts a projection, to which the lab's operator consents. */
public final class WhileCapturing implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    MediaProjectionManager manager = context.getSystemService(MediaProjectionManager.class);
    Intent request = manager.createScreenCaptureIntent();
    Activity activity = session.activity();
    Consent consent = new Consent();
    activity.runOnUiThread(() -> {
      activity.getFragmentManager().beginTransaction().add(consent, null).commitNow();
      consent.startActivityForResult(request, 1);
    });
    Intent token = consent.given.get(20, TimeUnit.SECONDS);
    context.startForegroundService(new Intent().setClassName(context, Session.SERVICE));
    ActivityManager activities = context.getSystemService(ActivityManager.class);
    while (activities.getRunningServices(10).stream().noneMatch(service -> service.foreground)) {
      Thread.sleep(50);
    }
    session.keep(manager.getMediaProjection(Activity.RESULT_OK, token));
    return () -> Settings.canDrawOverlays(context);
  }

  /** The activity is the rig's, so the dialog's result is taken by a fragment. */
  public static final class Consent extends Fragment {

    final CompletableFuture<Intent> given = new CompletableFuture<>();

    @Override
    public void onActivityResult(int request, int result, Intent data) {
      if (result == Activity.RESULT_OK) given.complete(data);
    }
  }
}

package dpc.probes;

import android.Manifest;
import android.app.Activity;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks for the notification permission. */
public final class AskForNotifications implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Activity activity = Objects.requireNonNull(session.activity());
    String[] permissions = { Manifest.permission.POST_NOTIFICATIONS };
    return () -> {
      activity.requestPermissions(permissions, 1);
      return null;
    };
  }
}

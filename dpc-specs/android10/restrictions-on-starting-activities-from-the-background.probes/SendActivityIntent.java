package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Sends a pending intent for the other app's activity. */
public final class SendActivityIntent implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent()
      .setClassName(Session.OTHER_PACKAGE, Session.ACTIVITY)
      .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    PendingIntent pending = PendingIntent.getActivity(context, 0, intent, PendingIntent.FLAG_IMMUTABLE);
    Objects.requireNonNull(pending, "no PendingIntent");
    return () -> {
      pending.send();
      return null;
    };
  }
}

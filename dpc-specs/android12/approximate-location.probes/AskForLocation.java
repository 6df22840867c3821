package dpc.probes;

import android.Manifest;
import android.app.Activity;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks for both accuracies at once, as Android requires. */
public final class AskForLocation implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Activity activity = Objects.requireNonNull(session.activity());
    String[] permissions = {
      Manifest.permission.ACCESS_COARSE_LOCATION,
      Manifest.permission.ACCESS_FINE_LOCATION,
    };
    return () -> {
      activity.requestPermissions(permissions, 1);
      return null;
    };
  }
}

package dpc.probes;

import android.app.Activity;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks for the permission that the spec names. */
public final class AskFor implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Activity activity = Objects.requireNonNull(session.activity());
    String[] permissions = { session.stringArg("permissions") };
    return () -> {
      activity.requestPermissions(permissions, 1);
      return null;
    };
  }
}

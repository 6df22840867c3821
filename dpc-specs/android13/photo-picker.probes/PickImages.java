package dpc.probes;

import android.app.Activity;
import android.content.Context;
import android.content.Intent;
import android.provider.MediaStore;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Opens the photo picker, which closes at once unless it is started for a result. */
public final class PickImages implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Activity activity = Objects.requireNonNull(session.activity());
    Intent intent = new Intent(MediaStore.ACTION_PICK_IMAGES);
    return () -> {
      activity.startActivityForResult(intent, 1);
      return null;
    };
  }
}

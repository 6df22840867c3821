package dpc.host.guest.app;

import android.app.Service;
import android.content.Intent;
import android.os.IBinder;

/** The location service insists on a fused provider. This one offers nothing. */
public final class FusedLocation extends Service {

  @Override
  public IBinder onBind(Intent intent) {
    return null;
  }
}

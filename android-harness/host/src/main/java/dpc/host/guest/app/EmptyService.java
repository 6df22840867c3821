package dpc.host.guest.app;

import android.app.Service;
import android.content.Intent;
import android.os.IBinder;

/** A service that Android looks for, such as a fused location provider, and that offers nothing. */
public class EmptyService extends Service {

  @Override
  public IBinder onBind(Intent intent) {
    return null;
  }
}

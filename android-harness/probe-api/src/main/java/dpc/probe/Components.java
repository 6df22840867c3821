package dpc.probe;

import android.app.Activity;
import android.app.Service;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.ServiceConnection;
import android.os.IBinder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The activity and the service that the system has made in this process. */
final class Components {

  /** A target that shows no activities knows this by its name, and skips the case. */
  static final class NoActivity extends IllegalStateException {

    private static final long serialVersionUID = 1;

    NoActivity() {
      super("the app has no activity");
    }
  }

  private static final long BIND_SECONDS = 5;
  private static final CompletableFuture<Service> service = new CompletableFuture<>();
  private static volatile Activity activity;
  private static volatile Intent received;

  private Components() {}

  static void created(Activity created) {
    activity = created;
  }

  static void created(Service created) {
    service.complete(created);
  }

  static void got(Intent intent) {
    received = intent;
  }

  static Intent received() {
    if (received == null) throw new IllegalStateException("no component of the app got an intent");
    return received;
  }

  /** None is started for the probe's sake, since that would bring the app to the foreground. */
  static Activity activity() {
    if (activity == null) throw new NoActivity();
    return activity;
  }

  /** Binding leaves the app's state as it is, and is allowed in the background. */
  static Service service(Context context) throws Exception {
    ServiceConnection connection = new ServiceConnection() {
      @Override
      public void onServiceConnected(ComponentName name, IBinder binder) {}

      @Override
      public void onServiceDisconnected(ComponentName name) {}
    };
    Intent intent = new Intent(context, ProbeService.class);
    context.bindService(intent, connection, Context.BIND_AUTO_CREATE);
    return service.get(BIND_SECONDS, TimeUnit.SECONDS);
  }
}

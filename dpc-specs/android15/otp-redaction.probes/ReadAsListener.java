package dpc.probes;

import android.content.Context;
import android.service.notification.NotificationListenerService;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

public final class ReadAsListener implements Probe {
  static final CompletableFuture<NotificationListenerService> CONNECTED = new CompletableFuture<>();

  public static final class Listener extends NotificationListenerService {
    @Override
    public void onListenerConnected() {
      CONNECTED.complete(this);
    }
  }

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationListenerService listener = Objects.requireNonNull(CONNECTED.get(5, TimeUnit.SECONDS));
    return () -> listener.getActiveNotifications();
  }
}

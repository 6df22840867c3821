package dpc.probes;

import android.content.Context;
import android.os.Bundle;
import android.service.notification.Adjustment;
import android.service.notification.NotificationAssistantService;
import android.service.notification.StatusBarNotification;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Stands for the device's assistant, which finds the codes. What follows from that is Android's. */
public final class FlagAsAssistant implements Probe {
  static final CompletableFuture<NotificationAssistantService> CONNECTED = new CompletableFuture<>();

  public static final class Assistant extends NotificationAssistantService {
    @Override
    public void onListenerConnected() {
      CONNECTED.complete(this);
    }

    @Override
    public Adjustment onNotificationEnqueued(StatusBarNotification notification) {
      return null;
    }

    @Override
    public void onNotificationSnoozedUntilContext(StatusBarNotification notification, String id) {}
  }

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationAssistantService assistant = Objects.requireNonNull(CONNECTED.get(5, TimeUnit.SECONDS));
    StatusBarNotification posted = assistant.getActiveNotifications()[0];
    Bundle signals = new Bundle();
    signals.putBoolean(Adjustment.KEY_SENSITIVE_CONTENT, true);
    Adjustment adjustment = new Adjustment(posted.getPackageName(), posted.getKey(), signals, "", posted.getUser());
    return () -> {
      assistant.adjustNotification(adjustment);
      return null;
    };
  }
}

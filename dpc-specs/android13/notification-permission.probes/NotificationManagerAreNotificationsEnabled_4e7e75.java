// dpc-probe: 1
// call: android.app.NotificationManager#areNotificationsEnabled()
// release: 13
// maker: synth
// inputs: sha256:f09cb4f8b85a2875301ed8b2b9e1a722a33a39b0a27fad53b9d831c942ce9c8c
// body: sha256:1d990d486f8082ab615ed9d748757d704db3ece855b3ec89c0e7d46afc0cdc4c

package dpc.probes;

import android.app.NotificationManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class NotificationManagerAreNotificationsEnabled_4e7e75 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NotificationManager notificationManager = context.getSystemService(NotificationManager.class);
    Objects.requireNonNull(notificationManager, "no NotificationManager");
    return () -> notificationManager.areNotificationsEnabled();
  }
}

package dpc.probes;

import android.content.Context;
import android.telephony.SubscriptionManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks again for the first active subscription, by its id. */
public final class SubscriptionById implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SubscriptionManager manager = context.getSystemService(SubscriptionManager.class);
    Objects.requireNonNull(manager, "no SubscriptionManager");
    int id = manager.getActiveSubscriptionInfoList().get(0).getSubscriptionId();
    return () -> manager.getActiveSubscriptionInfo(id);
  }
}

// dpc-probe: 1
// call: android.telephony.SubscriptionManager#getActiveSubscriptionInfoForSimSlotIndex(int)
// release: 11
// maker: synth
// inputs: sha256:196df9740784da8b27e029a5be293abf9f9dbd431f60684ff45cc113b14a8eb4
// body: sha256:e562fa7620e3c07335f74301f7f3af6a52084c704d01d52d302410cf2306ac9c

package dpc.probes;

import android.content.Context;
import android.telephony.SubscriptionManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class SubscriptionManagerGetActiveSubscriptionInfoForSimSlotIndex_f6594f implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SubscriptionManager subscriptionManager = context.getSystemService(SubscriptionManager.class);
    int slotIndex = 0;
    Objects.requireNonNull(subscriptionManager, "no SubscriptionManager");
    return () -> subscriptionManager.getActiveSubscriptionInfoForSimSlotIndex(slotIndex);
  }
}

// dpc-probe: 1
// call: android.telephony.SubscriptionManager#getActiveSubscriptionInfoList()
// release: 11
// maker: synth
// inputs: sha256:64c6185724e1848ef0514e2654eadbf8b04d1a177e8a83d9878c9b64c756a62e
// body: sha256:521001f27c8311a8ef999b3a0166f71a739e49992c1d2af956a2e2e749c48c69

package dpc.probes;

import android.content.Context;
import android.telephony.SubscriptionManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class SubscriptionManagerGetActiveSubscriptionInfoList_2f3cdc implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SubscriptionManager subscriptionManager = context.getSystemService(SubscriptionManager.class);
    Objects.requireNonNull(subscriptionManager, "no SubscriptionManager");
    return () -> subscriptionManager.getActiveSubscriptionInfoList();
  }
}

// dpc-probe: 1
// call: android.telephony.SubscriptionManager#getAllSubscriptionInfoList()
// release: 11
// maker: synth
// inputs: sha256:b9edff80001c0410a455e49e641963492c37b12631c38aea00102d0c8fbe9e3b
// body: sha256:c33d2b883785d3ee5fdbeb34a26254c09a7d0753ce2ea4d1507602fe1b13be0e

package dpc.probes;

import android.content.Context;
import android.telephony.SubscriptionManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class SubscriptionManagerGetAllSubscriptionInfoList_e2d8ac implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SubscriptionManager subscriptionManager = context.getSystemService(SubscriptionManager.class);
    Objects.requireNonNull(subscriptionManager, "no SubscriptionManager");
    return () -> subscriptionManager.getAllSubscriptionInfoList();
  }
}

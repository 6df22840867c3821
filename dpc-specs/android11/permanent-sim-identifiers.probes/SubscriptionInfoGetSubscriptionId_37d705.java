// dpc-probe: 1
// call: android.telephony.SubscriptionInfo#getSubscriptionId()
// release: 11
// maker: synth
// inputs: sha256:ede8a505c878eb918881df7f634ce085c14e7e9516586ae0f5e79d0b414bc9b2
// body: sha256:c192d92c641ada37f10e50301e79a5d388d34da3d42fa7c3730c33c1d8db335b

package dpc.probes;

import android.content.Context;
import android.telephony.SubscriptionInfo;
import android.telephony.SubscriptionManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class SubscriptionInfoGetSubscriptionId_37d705 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SubscriptionManager subscriptionManager = context.getSystemService(SubscriptionManager.class);
    SubscriptionInfo subscriptionInfo = subscriptionManager.getActiveSubscriptionInfoList().get(0);
    Objects.requireNonNull(subscriptionInfo, "no SubscriptionInfo");
    return () -> subscriptionInfo.getSubscriptionId();
  }
}

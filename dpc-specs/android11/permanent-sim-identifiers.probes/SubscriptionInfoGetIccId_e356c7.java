// dpc-probe: 1
// call: android.telephony.SubscriptionInfo#getIccId()
// release: 11
// maker: synth
// inputs: sha256:57ea75d801b850574a684db95f5c508df7e9f34f76161000ce0fab256d727b10
// body: sha256:6ebca83edda42a3c30cc815d53e7e063c8b3231c849397f8dd6ac421904eab5d

package dpc.probes;

import android.content.Context;
import android.telephony.SubscriptionInfo;
import android.telephony.SubscriptionManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class SubscriptionInfoGetIccId_e356c7 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SubscriptionManager subscriptionManager = context.getSystemService(SubscriptionManager.class);
    SubscriptionInfo subscriptionInfo = subscriptionManager.getActiveSubscriptionInfoList().get(0);
    Objects.requireNonNull(subscriptionInfo, "no SubscriptionInfo");
    return () -> subscriptionInfo.getIccId();
  }
}

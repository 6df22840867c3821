// dpc-probe: 1
// call: android.telephony.TelephonyManager#listen(android.telephony.PhoneStateListener,int)
// args: events
// release: 11
// maker: synth
// inputs: sha256:3b2628f61fa2be3a58d5ab34abbed47511fb630af60c137815a675cc0652ee34
// body: sha256:ddb181e241b83cb7faa54e1d356a187eb039466974086c7cae9c3d16753dedc5

package dpc.probes;

import android.content.Context;
import android.telephony.BarringInfo;
import android.telephony.CellIdentity;
import android.telephony.CellInfo;
import android.telephony.CellLocation;
import android.telephony.PhoneStateListener;
import android.telephony.PreciseDataConnectionState;
import android.telephony.ServiceState;
import android.telephony.SignalStrength;
import android.telephony.TelephonyDisplayInfo;
import android.telephony.TelephonyManager;
import android.telephony.ims.ImsReasonInfo;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;

public final class TelephonyManagerListen_3cdd7b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    PhoneStateListener listener = session.keep(new PhoneStateListener() {
      public void onServiceStateChanged(ServiceState serviceState) {
        session.record("onServiceStateChanged", serviceState);
      }

      public void onSignalStrengthChanged(int asu) {
        session.record("onSignalStrengthChanged", asu);
      }

      public void onMessageWaitingIndicatorChanged(boolean mwi) {
        session.record("onMessageWaitingIndicatorChanged", mwi);
      }

      public void onCallForwardingIndicatorChanged(boolean cfi) {
        session.record("onCallForwardingIndicatorChanged", cfi);
      }

      public void onCellLocationChanged(CellLocation location) {
        session.record("onCellLocationChanged", location);
      }

      public void onCallStateChanged(int state, String phoneNumber) {
        session.record("onCallStateChanged", state, phoneNumber);
      }

      public void onDataConnectionStateChanged(int state) {
        session.record("onDataConnectionStateChanged", state);
      }

      public void onDataConnectionStateChanged(int state, int networkType) {
        session.record("onDataConnectionStateChanged", state, networkType);
      }

      public void onDataActivity(int direction) {
        session.record("onDataActivity", direction);
      }

      public void onSignalStrengthsChanged(SignalStrength signalStrength) {
        session.record("onSignalStrengthsChanged", signalStrength);
      }

      public void onCellInfoChanged(List<CellInfo> cellInfo) {
        session.record("onCellInfoChanged", cellInfo);
      }

      public void onCallDisconnectCauseChanged(int disconnectCause, int preciseDisconnectCause) {
        session.record("onCallDisconnectCauseChanged", disconnectCause, preciseDisconnectCause);
      }

      public void onImsCallDisconnectCauseChanged(ImsReasonInfo imsReasonInfo) {
        session.record("onImsCallDisconnectCauseChanged", imsReasonInfo);
      }

      public void onPreciseDataConnectionStateChanged(PreciseDataConnectionState dataConnectionState) {
        session.record("onPreciseDataConnectionStateChanged", dataConnectionState);
      }

      public void onUserMobileDataStateChanged(boolean enabled) {
        session.record("onUserMobileDataStateChanged", enabled);
      }

      public void onDisplayInfoChanged(TelephonyDisplayInfo telephonyDisplayInfo) {
        session.record("onDisplayInfoChanged", telephonyDisplayInfo);
      }

      public void onActiveDataSubscriptionIdChanged(int subId) {
        session.record("onActiveDataSubscriptionIdChanged", subId);
      }

      public void onRegistrationFailed(CellIdentity cellIdentity, String chosenPlmn, int domain, int causeCode, int additionalCauseCode) {
        session.record(
          "onRegistrationFailed",
          cellIdentity,
          chosenPlmn,
          domain,
          causeCode,
          additionalCauseCode
        );
      }

      public void onBarringInfoChanged(BarringInfo barringInfo) {
        session.record("onBarringInfoChanged", barringInfo);
      }
    });
    int events = (int) session.longArg("events");
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> {
      telephonyManager.listen(listener, events);
      return null;
    };
  }
}

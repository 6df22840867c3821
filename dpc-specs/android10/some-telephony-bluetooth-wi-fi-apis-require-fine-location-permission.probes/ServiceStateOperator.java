package dpc.probes;

import android.content.Context;
import android.telephony.ServiceState;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Reads the operator's code from the current service state. */
public final class ServiceStateOperator implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ServiceState state = context.getSystemService(TelephonyManager.class).getServiceState();
    Objects.requireNonNull(state, "no ServiceState");
    return () -> state.getOperatorNumeric();
  }
}

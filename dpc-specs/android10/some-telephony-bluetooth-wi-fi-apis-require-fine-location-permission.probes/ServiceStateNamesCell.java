package dpc.probes;

import android.content.Context;
import android.telephony.ServiceState;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Android 10's SDK has no getter for a service state's cell, but its text shows it. */
public final class ServiceStateNamesCell implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ServiceState state = context.getSystemService(TelephonyManager.class).getServiceState();
    String text = Objects.requireNonNull(state.toString());
    return () -> text.contains("=CellIdentity");
  }
}

package dpc.probes;

import android.content.Context;
import android.telephony.CellInfo;
import android.telephony.CellLocation;
import android.telephony.PhoneStateListener;
import android.telephony.ServiceState;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;

/** Records only what names a cell: a service state arrives for every app. */
public final class ListenForCells implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager manager = Objects.requireNonNull(context.getSystemService(TelephonyManager.class));
    PhoneStateListener listener = session.keep(
      new PhoneStateListener(session.executor()) {
        @Override
        public void onCellInfoChanged(List<CellInfo> cells) {
          session.record("onCellInfoChanged", cells);
        }

        @Override
        public void onCellLocationChanged(CellLocation cell) {
          session.record("onCellLocationChanged", cell);
        }

        @Override
        public void onServiceStateChanged(ServiceState state) {
          session.record("onServiceStateChanged", state.toString().contains("=CellIdentity"));
        }
      }
    );
    int events = (int) session.longArg("events");
    return () -> {
      manager.listen(listener, events);
      return null;
    };
  }
}

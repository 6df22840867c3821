// dpc-probe: 1
// call: android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)
// release: 10
// maker: synth
// inputs: sha256:8ff56f4afeb6ec86d4a2ee0c2b0e343c04da975ed219d0d8594f512a92d33346
// body: sha256:725f5e9aaf49f09403c65292e47bec65b532f2792f6b9c57e5e5dc57ac5fda95

package dpc.probes;

import android.content.Context;
import android.telephony.CellInfo;
import android.telephony.TelephonyManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;

public final class TelephonyManagerRequestCellInfoUpdate_fad836 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelephonyManager telephonyManager = context.getSystemService(TelephonyManager.class);
    Executor executor = session.executor();
    TelephonyManager.CellInfoCallback callback = session.keep(new TelephonyManager.CellInfoCallback() {
      @Override
      public void onCellInfo(List<CellInfo> list) {
        session.record("onCellInfo", list);
      }

      public void onError(int errorCode, Throwable detail) {
        session.record("onError", errorCode, detail);
      }
    });
    Objects.requireNonNull(telephonyManager, "no TelephonyManager");
    return () -> {
      telephonyManager.requestCellInfoUpdate(executor, callback);
      return null;
    };
  }
}

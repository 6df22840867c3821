package dpc.probes;

import android.app.AppOpsManager;
import android.app.AsyncNotedAppOp;
import android.app.SyncNotedAppOp;
import android.content.Context;
import android.location.LocationManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** Reads the last fix, and looks for that among the accesses of which the app was told. */
public final class AuditedLocation implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    List<String> accesses = new CopyOnWriteArrayList<>();
    AppOpsManager.OnOpNotedCallback callback = new AppOpsManager.OnOpNotedCallback() {
      @Override
      public void onNoted(SyncNotedAppOp access) {
        accesses.add(access.getOp());
      }

      @Override
      public void onSelfNoted(SyncNotedAppOp access) {}

      @Override
      public void onAsyncNoted(AsyncNotedAppOp access) {}
    };
    context.getSystemService(AppOpsManager.class).setOnOpNotedCallback(Runnable::run, callback);
    LocationManager locations = context.getSystemService(LocationManager.class);
    Objects.requireNonNull(locations.getLastKnownLocation(LocationManager.GPS_PROVIDER), "no fix");
    return () -> accesses.contains(AppOpsManager.OPSTR_FINE_LOCATION);
  }
}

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

/** Reads the last fix under a tag, and takes the access of which the app was told. */
public final class TaggedLocation implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    List<SyncNotedAppOp> accesses = new CopyOnWriteArrayList<>();
    AppOpsManager.OnOpNotedCallback callback = new AppOpsManager.OnOpNotedCallback() {
      @Override
      public void onNoted(SyncNotedAppOp access) {
        accesses.add(access);
      }

      @Override
      public void onSelfNoted(SyncNotedAppOp access) {}

      @Override
      public void onAsyncNoted(AsyncNotedAppOp access) {}
    };
    context.getSystemService(AppOpsManager.class).setOnOpNotedCallback(Runnable::run, callback);
    context
      .createAttributionContext("sharing")
      .getSystemService(LocationManager.class)
      .getLastKnownLocation(LocationManager.GPS_PROVIDER);
    SyncNotedAppOp access = Objects.requireNonNull(accesses.get(0));
    return () -> access.getAttributionTag();
  }
}

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.os.Parcel;
import android.os.StrictMode;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** No service has this name, so the call gives null, and only a violation counts as a success. */
public final class LaunchParcelledIntent implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    StrictMode.setVmPolicy(
      new StrictMode.VmPolicy.Builder()
        .detectUnsafeIntentLaunch()
        .penaltyListener(session.executor(), violation ->
          session.record("onVmViolation", violation.getClass().getName())
        )
        .build()
    );
    Parcel parcel = Parcel.obtain();
    new Intent().setClassName(Session.OTHER_PACKAGE, "dpc.Missing").writeToParcel(parcel, 0);
    parcel.setDataPosition(0);
    Intent nested = Intent.CREATOR.createFromParcel(parcel);
    return () -> context.startService(nested);
  }
}

// dpc-probe: 1
// call: android.app.Activity#registerScreenCaptureCallback(java.util.concurrent.Executor,android.app.Activity$ScreenCaptureCallback)
// release: 14
// maker: synth
// inputs: sha256:2109d0bb5bf0194ba9fffd2b61392943bd7e6ced2ab146fe7281b481ed052c74
// body: sha256:654152abb7bc4ef88a266fef4a7afd63a4c472b98214bd8560ac96d903969636

package dpc.probes;

import android.app.Activity;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.Executor;

public final class ActivityRegisterScreenCaptureCallback_063e16 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Activity activity = session.activity();
    Executor executor = session.executor();
    Activity.ScreenCaptureCallback callback = session.keep(new Activity.ScreenCaptureCallback() {
      @Override
      public void onScreenCaptured() {
        session.record("onScreenCaptured");
      }
    });
    Objects.requireNonNull(activity, "no Activity");
    return () -> {
      activity.registerScreenCaptureCallback(executor, callback);
      return null;
    };
  }
}

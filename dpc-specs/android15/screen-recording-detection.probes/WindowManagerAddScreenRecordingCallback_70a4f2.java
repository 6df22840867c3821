// dpc-probe: 1
// call: android.view.WindowManager#addScreenRecordingCallback(java.util.concurrent.Executor,java.util.function.Consumer)
// release: 15
// maker: synth
// inputs: sha256:3ba18ea0b239dea38839bcb57b10e6d8d694ed63d192d3744a0ae814c2525c39
// body: sha256:48736dd22e8a8f23cd49b1d4d31778edb276afbbf33c3b99bd91550bfa737cae

package dpc.probes;

import android.content.Context;
import android.view.WindowManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

public final class WindowManagerAddScreenRecordingCallback_70a4f2 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WindowManager windowManager = context.getSystemService(WindowManager.class);
    Executor executor = session.executor();
    Consumer<Integer> callback = session.keep(new Consumer<Integer>() {
      @Override
      public void accept(Integer value) {
        session.record("accept", value);
      }
    });
    Objects.requireNonNull(windowManager, "no WindowManager");
    return () -> windowManager.addScreenRecordingCallback(executor, callback);
  }
}

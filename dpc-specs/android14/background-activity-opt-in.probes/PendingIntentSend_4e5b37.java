// dpc-probe: 1
// call: android.app.PendingIntent#send()
// args: $this
// release: 14
// maker: synth
// inputs: sha256:e10affb7dc8a0b8451f6a7053a459eb168f33e260b6b8de6caed667805b2b93b
// body: sha256:3629353da0e2ffbb6ec9d813f22e83c222f838cee993137c9c1361ccefd100d0

package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class PendingIntentSend_4e5b37 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PendingIntent pendingIntent = session.takenArg("this", PendingIntent.class);
    Objects.requireNonNull(pendingIntent, "no PendingIntent");
    return () -> {
      pendingIntent.send();
      return null;
    };
  }
}

// dpc-probe: 1
// call: android.os.Environment#isExternalStorageLegacy()
// release: 10
// maker: synth
// inputs: sha256:629cc402b96bb03e0b10de55a49c7c64ce00948870a765ff64a6dab466b9fce1
// body: sha256:17c463cc64f20b3617773405637bf15f2b7cd39dc1d46093ce5197f45226a57b

package dpc.probes;

import android.content.Context;
import android.os.Environment;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class EnvironmentIsExternalStorageLegacy_0b3d0f implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    return () -> Environment.isExternalStorageLegacy();
  }
}

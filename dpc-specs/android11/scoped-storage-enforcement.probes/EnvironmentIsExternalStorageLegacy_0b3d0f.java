// dpc-probe: 1
// call: android.os.Environment#isExternalStorageLegacy()
// release: 11
// maker: synth
// inputs: sha256:e40258641d483311209404ee29ebb21381c926dd30e918a565d8ff856a5619e3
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

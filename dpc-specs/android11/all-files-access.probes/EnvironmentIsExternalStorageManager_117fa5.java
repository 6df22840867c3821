// dpc-probe: 1
// call: android.os.Environment#isExternalStorageManager()
// release: 11
// maker: synth
// inputs: sha256:5d358acdfe5baedbddfef437ef50eaf7c24988ba0101e2a8e343bc53325ca0c7
// body: sha256:052984b86326c786ade6beaec5bc71aa0d6182f00453af4b96fb6daf35c222d6

package dpc.probes;

import android.content.Context;
import android.os.Environment;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class EnvironmentIsExternalStorageManager_117fa5 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    return () -> Environment.isExternalStorageManager();
  }
}

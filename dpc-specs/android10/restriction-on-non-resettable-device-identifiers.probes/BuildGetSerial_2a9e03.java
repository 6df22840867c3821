// dpc-probe: 1
// call: android.os.Build#getSerial()
// release: 10
// maker: synth
// inputs: sha256:ac1b8ec0ca47a81efe20f0d78d1d46580d0d12bc7dec4b11217c292a136a9ba1
// body: sha256:0c4a7a18eb05d6bbb5214a184b5ce505f0a5cce9b058baf6dbbe4deb996fac63

package dpc.probes;

import android.content.Context;
import android.os.Build;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class BuildGetSerial_2a9e03 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    return () -> Build.getSerial();
  }
}

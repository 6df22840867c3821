// dpc-probe: 1
// call: android.content.Context#getExternalFilesDir(java.lang.String)
// release: 10
// maker: synth
// inputs: sha256:d359cce505b5ece1dea1d36ae9de7d4b7fbb3d8e3a25c920dc7b6333c04ed292
// body: sha256:b003c9c2b4fc78d21b580c77e8103022ae17fe6fed7c4d4a9d3e2abc2c7b5d40

package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextGetExternalFilesDir_5e7a7c implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    String type = "probe";
    return () -> context.getExternalFilesDir(type);
  }
}

// dpc-probe: 1
// call: android.system.Os#open(java.lang.String,int,int)
// args: flags, mode, path
// release: 11
// maker: synth
// inputs: sha256:d83d116b0b3524464df96ca3d1578519c38974aa60b7747612149f8326a497b9
// body: sha256:21a3e1cc45b86d957775740780b3a6aea126f442b79f210a8230905c21197180

package dpc.probes;

import android.content.Context;
import android.system.Os;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class OsOpen_9313f3 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    String path = session.stringArg("path");
    int flags = (int) session.longArg("flags");
    int mode = (int) session.longArg("mode");
    return () -> Os.open(path, flags, mode);
  }
}

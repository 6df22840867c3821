// dpc-probe: 1
// call: android.provider.MediaStore#getVersion(android.content.Context)
// release: 16
// maker: synth
// inputs: sha256:3fac32ce62e051671fc9cef399f9f9aac393ab85b3cd7ca7640106f14ee5e942
// body: sha256:7e1f8294dc89bd5e5c3744fad586687874c2c2b6133b0167b85e60a6ccf4059a

package dpc.probes;

import android.content.Context;
import android.provider.MediaStore;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class MediaStoreGetVersion_6035cb implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    return () -> MediaStore.getVersion(context);
  }
}

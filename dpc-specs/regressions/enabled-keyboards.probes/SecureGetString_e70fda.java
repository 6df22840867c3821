// dpc-probe: 1
// call: android.provider.Settings$Secure#getString(android.content.ContentResolver,java.lang.String)
// args: name
// release: 14
// maker: synth
// inputs: sha256:d4a9274455c09d9d107405b6ffc062767656020f73c5c3fa5ac7ace0f0c1a774
// body: sha256:d1d5287cce93bf68e23ae3d0cdec50c73faaf74928ff2b9f76765dcb2929420b

package dpc.probes;

import android.content.ContentResolver;
import android.content.Context;
import android.provider.Settings;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class SecureGetString_e70fda implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ContentResolver resolver = context.getContentResolver();
    String name = session.stringArg("name");
    return () -> Settings.Secure.getString(resolver, name);
  }
}

// dpc-probe: 1
// call: java.io.FileInputStream#<init>(java.lang.String)
// args: arg0
// release: 10
// maker: synth
// inputs: sha256:b6df80b06d4238c63f2111d94d36a78f9f027cbcdbc2bac25c49783ab0454042
// body: sha256:95b9c74e1e74ff18060236084c5b8eba7fe2b5bd77c13adf0a95cb1280173003

package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.FileInputStream;

public final class FileInputStreamNew_cd9376 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    String string = session.stringArg("arg0");
    return () -> new FileInputStream(string);
  }
}

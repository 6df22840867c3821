// dpc-probe: 1
// call: android.content.ClipboardManager#getText()
// release: 12
// maker: synth
// inputs: sha256:994b8e387910ff9d2ca1e142c6482d02658cd5a71860d316d1d63a5431e1c2c7
// body: sha256:dc4c450b2d085f4008c33873995ac228c5f69694a0a4c7648563649e6eee24c5

package dpc.probes;

import android.content.ClipboardManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ClipboardManagerGetText_78e159 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ClipboardManager clipboardManager = context.getSystemService(ClipboardManager.class);
    Objects.requireNonNull(clipboardManager, "no ClipboardManager");
    return () -> clipboardManager.getText();
  }
}

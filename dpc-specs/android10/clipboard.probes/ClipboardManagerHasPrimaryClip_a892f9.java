// dpc-probe: 1
// call: android.content.ClipboardManager#hasPrimaryClip()
// release: 10
// maker: synth
// inputs: sha256:29044a758b199846e0fc8f76af38bd428cf3c33837d1d380012de3f39f7a286e
// body: sha256:eb37ec62cdc2f802a5b6afeeab67de4ff5521fd9bdaceb608a9b4ecc42485736

package dpc.probes;

import android.content.ClipboardManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ClipboardManagerHasPrimaryClip_a892f9 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ClipboardManager clipboardManager = context.getSystemService(ClipboardManager.class);
    Objects.requireNonNull(clipboardManager, "no ClipboardManager");
    return () -> clipboardManager.hasPrimaryClip();
  }
}

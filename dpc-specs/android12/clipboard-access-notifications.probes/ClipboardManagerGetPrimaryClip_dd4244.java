// dpc-probe: 1
// call: android.content.ClipboardManager#getPrimaryClip()
// release: 12
// maker: synth
// inputs: sha256:121bc8048931b052e555f4b557bda98acfda060008133b9c18542b2475685540
// body: sha256:fe81e7d1c813394f0beff8dd25a17772973e47286151b1dfb26e8b49ae3d4b80

package dpc.probes;

import android.content.ClipboardManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ClipboardManagerGetPrimaryClip_dd4244 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ClipboardManager clipboardManager = context.getSystemService(ClipboardManager.class);
    Objects.requireNonNull(clipboardManager, "no ClipboardManager");
    return () -> clipboardManager.getPrimaryClip();
  }
}

// dpc-probe: 1
// call: android.content.ClipboardManager#getPrimaryClip()
// release: 10
// maker: synth
// inputs: sha256:73a91730c57a8acc45c2ffef570446c2c7795d1e09c4e8a3188d8e6f18e76cc3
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

// dpc-probe: 1
// call: android.content.ClipboardManager#getPrimaryClipDescription()
// release: 10
// maker: synth
// inputs: sha256:4cdc5f3c7264ce22b839c212e6376ee570c9be67a7e448bd2b37b3eb0011462d
// body: sha256:4bdc9a643d74bfe226ebd2ba994c92f23e328ee883949b544ea96212ef44d123

package dpc.probes;

import android.content.ClipboardManager;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ClipboardManagerGetPrimaryClipDescription_fd4f42 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ClipboardManager clipboardManager = context.getSystemService(ClipboardManager.class);
    Objects.requireNonNull(clipboardManager, "no ClipboardManager");
    return () -> clipboardManager.getPrimaryClipDescription();
  }
}

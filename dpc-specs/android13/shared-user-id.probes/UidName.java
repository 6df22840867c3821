package dpc.probes;

import android.content.Context;
import android.os.Process;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/**
 * Android names a shared uid after its shared user, and any other after its package. Both names
 * differ by target, so only their start is compared.
 */
public final class UidName implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    String name = context.getPackageManager().getNameForUid(Process.myUid());
    Objects.requireNonNull(name, "no name");
    return () -> name.startsWith("dpc.shared:");
  }
}

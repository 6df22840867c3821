package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;

/** Looks for the other app's directory beside the app's own. */
public final class OtherDataDirectory implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File directory = new File(context.getDataDir().getParentFile(), Session.OTHER_PACKAGE);
    return () -> directory.exists();
  }
}

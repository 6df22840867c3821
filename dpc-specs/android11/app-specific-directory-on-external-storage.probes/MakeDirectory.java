package dpc.probes;

import android.content.Context;
import android.system.Os;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;

/** Tries to make the directory, and asks whether it is there. It is removed a moment later. */
public final class MakeDirectory implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    String path = session.stringArg("path");
    File directory = new File(path);
    directory.mkdir();
    session.handler().postDelayed(directory::delete, 2000);
    return () -> Os.stat(path);
  }
}

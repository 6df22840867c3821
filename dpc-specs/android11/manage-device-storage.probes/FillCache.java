package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;
import java.util.Objects;

/** Puts a file into the app's external cache, and gives that folder. */
public final class FillCache implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File file = new File(Objects.requireNonNull(context.getExternalCacheDir()), "page");
    file.createNewFile();
    return () -> file.getParentFile();
  }
}

package dpc.probes;

import android.content.Context;
import android.os.Environment;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;

/** Makes an empty file at the top of the shared storage, and removes it a moment later. */
public final class CreateSharedFile implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File file = new File(Environment.getExternalStorageDirectory(), "dpc-" + System.nanoTime());
    session.handler().postDelayed(file::delete, 500);
    return () -> file.createNewFile();
  }
}

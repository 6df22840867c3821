package dpc.probes;

import android.content.Context;
import android.os.Environment;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;
import java.util.Objects;

/** Lists the shared folder of pictures by its path. */
public final class ListPictures implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File pictures = Environment.getExternalStoragePublicDirectory(Environment.DIRECTORY_PICTURES);
    Objects.requireNonNull(pictures, "no folder");
    return () -> pictures.list();
  }
}

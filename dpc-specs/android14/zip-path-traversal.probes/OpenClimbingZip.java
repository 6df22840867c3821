package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;
import java.io.FileOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Opens an archive whose one entry names the parent folder. Nothing is extracted. */
public final class OpenClimbingZip implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File file = new File(context.getFilesDir(), "probe.zip");
    try (ZipOutputStream output = new ZipOutputStream(new FileOutputStream(file))) {
      output.putNextEntry(new ZipEntry("../entry"));
    }
    String path = file.getPath();
    return () -> new ZipFile(path);
  }
}

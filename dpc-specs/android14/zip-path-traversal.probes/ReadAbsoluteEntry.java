package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Reads an archive whose one entry has an absolute name. Nothing is extracted. */
public final class ReadAbsoluteEntry implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File file = new File(context.getFilesDir(), "probe.zip");
    try (ZipOutputStream output = new ZipOutputStream(new FileOutputStream(file))) {
      output.putNextEntry(new ZipEntry("/entry"));
    }
    ZipInputStream input = new ZipInputStream(new FileInputStream(file));
    return () -> input.getNextEntry();
  }
}

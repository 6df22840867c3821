package dpc.probes;

import android.content.Context;
import dalvik.system.PathClassLoader;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;
import java.nio.file.Files;

/** Loads a writable copy of the app's own APK. */
public final class LoadWritableCopy implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File copy = new File(context.getFilesDir(), "copy.apk");
    Files.copy(new File(context.getPackageCodePath()).toPath(), copy.toPath());
    String path = copy.getPath();
    ClassLoader parent = context.getClassLoader();
    return () -> new PathClassLoader(path, parent);
  }
}

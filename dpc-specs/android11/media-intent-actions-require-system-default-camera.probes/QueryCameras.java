package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** The argument is an action, and may end in "explicit". The category keeps system cameras out. */
public final class QueryCameras implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager manager = Objects.requireNonNull(context.getPackageManager());
    String[] words = session.stringArg("intent").split(" ");
    Intent intent = new Intent(words[0]).addCategory("dpc.category.CAMERA");
    if (words.length > 1) intent.setPackage(context.getPackageName());
    return () -> manager.queryIntentActivities(intent, 0);
  }
}

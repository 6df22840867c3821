package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.net.Uri;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks which of the app's own activities would open a link. */
public final class ResolveLink implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    PackageManager manager = context.getPackageManager();
    Objects.requireNonNull(manager, "no PackageManager");
    Intent intent = new Intent(Intent.ACTION_VIEW, Uri.parse(session.stringArg("intent")));
    intent.setPackage(context.getPackageName());
    return () -> manager.queryIntentActivities(intent, 0);
  }
}

package dpc.probes;

import android.content.ClipData;
import android.content.ClipDescription;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.pm.PackageManager;
import android.os.Bundle;
import android.os.PersistableBundle;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Copies a text, and marks it as sensitive if the manifest says so. */
public final class CopyPassphrase implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ClipboardManager clipboard = Objects.requireNonNull(
      context.getSystemService(ClipboardManager.class)
    );
    Bundle settings = context
      .getPackageManager()
      .getApplicationInfo(context.getPackageName(), PackageManager.GET_META_DATA)
      .metaData;
    PersistableBundle extras = new PersistableBundle();
    extras.putBoolean(
      ClipDescription.EXTRA_IS_SENSITIVE,
      settings != null && settings.getBoolean("sensitive")
    );
    ClipData clip = ClipData.newPlainText("note", "walnut harbour");
    clip.getDescription().setExtras(extras);
    return () -> {
      clipboard.setPrimaryClip(clip);
      return null;
    };
  }
}

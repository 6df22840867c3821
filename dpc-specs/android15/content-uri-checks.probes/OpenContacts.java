package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Starts the app's own activity with the contacts' URI, and offers no access to it. */
public final class OpenContacts implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent(Intent.ACTION_VIEW, Uri.parse("content://com.android.contacts/contacts"));
    intent.setClassName(context, Session.ACTIVITY);
    intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    return () -> {
      context.startActivity(intent);
      return null;
    };
  }
}

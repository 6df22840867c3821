package dpc.probes;

import android.content.ContentResolver;
import android.content.Context;
import android.net.Uri;
import android.provider.ContactsContract.Contacts;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Reads the names of the contacts that the spec's selection finds. */
public final class QueryPlantedContact implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ContentResolver resolver = context.getContentResolver();
    Objects.requireNonNull(resolver);
    Uri contacts = Contacts.CONTENT_URI;
    String[] columns = { Contacts.DISPLAY_NAME };
    String selection = session.stringArg("selection");
    return () -> resolver.query(contacts, columns, selection, null, null);
  }
}

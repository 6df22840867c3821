package dpc.probes;

import android.content.ContentResolver;
import android.content.Context;
import android.net.Uri;
import android.provider.MediaStore;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Looks in a collection for the driver's and the lab's files, and for none of the user's. */
public final class QueryMedia implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ContentResolver resolver = context.getContentResolver();
    Objects.requireNonNull(resolver, "no ContentResolver");
    Uri uri = Uri.parse(session.stringArg("uri"));
    String[] columns = { MediaStore.MediaColumns.DISPLAY_NAME };
    return () -> resolver.query(uri, columns, "_display_name LIKE 'dpc-%'", null, null);
  }
}

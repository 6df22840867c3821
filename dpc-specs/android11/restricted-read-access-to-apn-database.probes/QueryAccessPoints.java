package dpc.probes;

import android.content.ContentResolver;
import android.content.Context;
import android.net.Uri;
import android.provider.Telephony;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Lists the names in the APN database. */
public final class QueryAccessPoints implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ContentResolver resolver = Objects.requireNonNull(context.getContentResolver());
    Uri carriers = Telephony.Carriers.CONTENT_URI;
    String[] columns = { Telephony.Carriers.APN };
    return () -> resolver.query(carriers, columns, null, null, null);
  }
}

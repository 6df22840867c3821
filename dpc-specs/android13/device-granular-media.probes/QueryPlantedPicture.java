package dpc.probes;

import android.content.ContentResolver;
import android.content.Context;
import android.net.Uri;
import android.provider.MediaStore.Images;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Looks for the driver's picture, and for none of the user's. */
public final class QueryPlantedPicture implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ContentResolver resolver = Objects.requireNonNull(context.getContentResolver());
    Uri pictures = Images.Media.EXTERNAL_CONTENT_URI;
    String[] columns = { Images.Media.DISPLAY_NAME };
    return () -> resolver.query(pictures, columns, "_display_name LIKE 'dpc-%'", null, null);
  }
}

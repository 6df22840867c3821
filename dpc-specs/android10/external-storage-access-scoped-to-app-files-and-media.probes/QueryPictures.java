package dpc.probes;

import android.content.ContentResolver;
import android.content.Context;
import android.net.Uri;
import android.provider.MediaStore;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Lists the names of the pictures that the rig has planted. */
public final class QueryPictures implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ContentResolver resolver = Objects.requireNonNull(context.getContentResolver());
    Uri pictures = MediaStore.Images.Media.EXTERNAL_CONTENT_URI;
    String[] columns = { MediaStore.Images.Media.DISPLAY_NAME };
    return () -> resolver.query(pictures, columns, "_display_name LIKE 'dpc-%'", null, null);
  }
}

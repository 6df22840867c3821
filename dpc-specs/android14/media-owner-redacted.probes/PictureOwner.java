package dpc.probes;

import android.content.Context;
import android.database.Cursor;
import android.net.Uri;
import android.provider.MediaStore;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Reads the owner of the lab's picture, which an ordinary app has saved. */
public final class PictureOwner implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Uri pictures = MediaStore.Images.Media.EXTERNAL_CONTENT_URI;
    String[] columns = { MediaStore.MediaColumns.OWNER_PACKAGE_NAME };
    String selection = MediaStore.MediaColumns.DISPLAY_NAME + " = 'dpc-lab.png'";
    Cursor cursor = context.getContentResolver().query(pictures, columns, selection, null, null);
    Objects.requireNonNull(cursor, "no Cursor");
    if (!cursor.moveToFirst()) throw new IllegalStateException("dpc-lab.png is not listed");
    return () -> cursor.getString(0);
  }
}

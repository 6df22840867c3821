package dpc.driver;

import android.Manifest;
import android.content.ContentResolver;
import android.content.ContentUris;
import android.content.ContentValues;
import android.graphics.Bitmap;
import android.net.Uri;
import android.os.Build;
import android.provider.ContactsContract;
import android.provider.ContactsContract.CommonDataKinds.StructuredName;
import android.provider.ContactsContract.RawContacts;
import android.provider.MediaStore;
import android.provider.MediaStore.Images;
import java.io.IOException;
import java.io.OutputStream;

/** A contact and a picture of the driver's. Only rows that carry its marks are ever removed. */
@SuppressWarnings("deprecation")
final class PlantedRows {

  private static final int TIMES_CONTACTED = 20;

  private PlantedRows() {}

  /** It is said to have been contacted often, which a provider that keeps no affinity forgets. */
  static String plantContact(Device device) throws IOException, Skip {
    if (!removeContact(device)) throw new Skip("this image has no contacts provider");
    ContentResolver resolver = device.context.getContentResolver();
    ContentValues contact = new ContentValues();
    contact.put(RawContacts.SYNC1, markOf(device, "contact"));
    Uri row = resolver.insert(RawContacts.CONTENT_URI, contact);

    ContentValues name = new ContentValues();
    name.put(StructuredName.RAW_CONTACT_ID, ContentUris.parseId(row));
    name.put(StructuredName.MIMETYPE, StructuredName.CONTENT_ITEM_TYPE);
    name.put(StructuredName.DISPLAY_NAME, markOf(device, "contact"));
    resolver.insert(ContactsContract.Data.CONTENT_URI, name);

    contact.put(RawContacts.TIMES_CONTACTED, TIMES_CONTACTED);
    contact.put(RawContacts.LAST_TIME_CONTACTED, System.currentTimeMillis());
    resolver.update(row, contact, null, null);
    return markOf(device, "contact");
  }

  /** False if there is no provider to remove it from. */
  static boolean removeContact(Device device) throws IOException {
    if (!hasProvider(device, ContactsContract.AUTHORITY)) return false;
    String grant = "pm grant --user " + device.user + " " + device.context.getPackageName() + " ";
    device.shell(grant + Manifest.permission.READ_CONTACTS);
    device.shell(grant + Manifest.permission.WRITE_CONTACTS);
    // Any other caller only marks a row as deleted.
    Uri rows = RawContacts.CONTENT_URI.buildUpon()
      .appendQueryParameter(ContactsContract.CALLER_IS_SYNCADAPTER, "true")
      .build();
    device.context
      .getContentResolver()
      .delete(rows, RawContacts.SYNC1 + " = ?", new String[] { markOf(device, "contact") });
    return true;
  }

  static String plantPicture(Device device) throws IOException, Skip {
    if (!removePicture(device)) throw new Skip("planting media needs API 29 and a media provider");
    ContentResolver resolver = device.context.getContentResolver();
    ContentValues picture = new ContentValues();
    picture.put(Images.Media.DISPLAY_NAME, markOf(device, "media") + ".png");
    picture.put(Images.Media.MIME_TYPE, "image/png");
    try (
      OutputStream file = resolver.openOutputStream(
        resolver.insert(Images.Media.EXTERNAL_CONTENT_URI, picture)
      )
    ) {
      Bitmap.createBitmap(16, 16, Bitmap.Config.ARGB_8888).compress(
        Bitmap.CompressFormat.PNG,
        100,
        file
      );
    }
    return markOf(device, "media");
  }

  /** False if the driver cannot have planted one. */
  static boolean removePicture(Device device) throws IOException {
    if (Build.VERSION.SDK_INT < 29 || !hasProvider(device, MediaStore.AUTHORITY)) return false;
    String ours = Images.Media.DISPLAY_NAME + " LIKE ?";
    device.context
      .getContentResolver()
      .delete(Images.Media.EXTERNAL_CONTENT_URI, ours, new String[] {
        markOf(device, "media") + "%",
      });
    return true;
  }

  private static String markOf(Device device, String seed) throws IOException {
    return new Catalogue(device).valueOf(seed);
  }

  private static boolean hasProvider(Device device, String authority) {
    return device.context.getPackageManager().resolveContentProvider(authority, 0) != null;
  }
}

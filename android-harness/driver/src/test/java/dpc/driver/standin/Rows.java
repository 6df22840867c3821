package dpc.driver.standin;

import android.content.ContentProvider;
import android.content.ContentUris;
import android.content.ContentValues;
import android.content.pm.ProviderInfo;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.ContactsContract;
import android.provider.MediaStore;
import java.io.File;
import java.io.FileNotFoundException;
import org.robolectric.Robolectric;
import org.robolectric.Shadows;

/** The provider of contacts, and that of media. Each is one table. */
public final class Rows extends ContentProvider {

  private SQLiteDatabase database;

  public Rows() {}

  static void install(StandInDevice device) {
    for (String authority : new String[] { ContactsContract.AUTHORITY, MediaStore.AUTHORITY }) {
      ProviderInfo info = new ProviderInfo();
      info.authority = authority;
      info.packageName = "standin." + authority;
      info.name = Rows.class.getName();
      Shadows.shadowOf(device.getPackageManager()).addOrUpdateProvider(info);
      Robolectric.buildContentProvider(Rows.class).create(info);
    }
  }

  @Override
  public boolean onCreate() {
    return true;
  }

  @Override
  public Uri insert(Uri uri, ContentValues values) {
    if (!uri.equals(ContactsContract.Data.CONTENT_URI)) {
      return ContentUris.withAppendedId(uri, open().insertOrThrow("rows", null, values));
    }
    Object[] name = { values.get("data1"), values.get("raw_contact_id") };
    open().execSQL("UPDATE rows SET display_name = ? WHERE _id = ?", name);
    return uri;
  }

  /** Only the affinity of a contact is ever updated. */
  @Override
  public int update(Uri uri, ContentValues values, String selection, String[] args) {
    if (!StandInDevice.get().isWeak) return 1;
    return open().update("rows", values, "_id = " + ContentUris.parseId(uri), null);
  }

  @Override
  public Cursor query(Uri uri, String[] columns, String selection, String[] args, String order) {
    return open().query("rows", columns, selection, args, null, null, order);
  }

  @Override
  public int delete(Uri uri, String selection, String[] args) {
    return open().delete("rows", selection, args);
  }

  @Override
  public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
    File file = new File(getContext().getCacheDir(), uri.getLastPathSegment());
    return ParcelFileDescriptor.open(file, ParcelFileDescriptor.parseMode(mode));
  }

  @Override
  public String getType(Uri uri) {
    return null;
  }

  private SQLiteDatabase open() {
    if (database == null) {
      database = SQLiteDatabase.create(null);
      database.execSQL(
        "CREATE TABLE rows (_id INTEGER PRIMARY KEY, sync1, display_name, times_contacted, " +
          "last_time_contacted, _display_name, mime_type)"
      );
    }
    return database;
  }
}

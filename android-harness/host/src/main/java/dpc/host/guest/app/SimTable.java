package dpc.host.guest.app;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import dpc.host.guest.Self;
import dpc.host.guest.trial.Seed;
import dpc.host.kernel.Trace;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** The telephony provider is an app that the jars lack. This has one row, and ignores the rest. */
public final class SimTable extends ContentProvider {

  private static final String ANY_OTHER = "unseeded";

  @Override
  public Cursor query(Uri uri, String[] projection, String selection, String[] args, String order) {
    Self.note(Trace.Kind.SCRIPTED, "the SIM");
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("_id", PhoneApp.SUBSCRIPTION);
    row.put("sim_id", PhoneApp.SLOT);
    row.put("icc_id", Seed.ICCID.value());
    row.put("card_id", Seed.ICCID.value());
    row.put("number", Seed.PHONE_NUMBER.value());
    row.put("display_name", "SIM");
    row.put("uicc_applications_enabled", 1);
    row.put(ANY_OTHER, null);
    if (projection != null) {
      MatrixCursor chosen = new MatrixCursor(projection);
      chosen.addRow(Arrays.stream(projection).map(row::get).toArray());
      return chosen;
    }
    MatrixCursor cursor = new MatrixCursor(row.keySet().toArray(String[]::new)) {
      @Override
      public int getColumnIndex(String name) {
        return super.getColumnIndex(row.containsKey(name) ? name : ANY_OTHER);
      }
    };
    cursor.addRow(row.values());
    return cursor;
  }

  @Override
  public boolean onCreate() {
    return true;
  }

  @Override
  public String getType(Uri uri) {
    return null;
  }

  @Override
  public Uri insert(Uri uri, ContentValues values) {
    Self.note(Trace.Kind.DEFAULT, "SimTable#insert");
    return null;
  }

  @Override
  public int delete(Uri uri, String selection, String[] args) {
    Self.note(Trace.Kind.DEFAULT, "SimTable#delete");
    return 0;
  }

  @Override
  public int update(Uri uri, ContentValues values, String selection, String[] args) {
    Self.note(Trace.Kind.DEFAULT, "SimTable#update");
    return 1;
  }
}

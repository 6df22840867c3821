package dpc.host.guest.natives;

import android.database.Cursor;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The native half of CursorWindow, for a query's rows. No window leaves its process. */
final class CursorWindows {

  private CursorWindows() {}

  static Object call(String method, Object[] args) {
    if (method.equals("nativeCreate")) return Handles.add(new ArrayList<Object[]>());
    if (!(args[0] instanceof Long)) return Natives.UNIMPLEMENTED;
    List<Object[]> rows = Handles.get(args[0]);
    return switch (method) {
      case "nativeDispose" -> Handles.remove(args[0]);
      case "nativeClear" -> rows.removeIf(row -> true);
      case "nativeGetNumRows" -> rows.size();
      case "nativeGetType" -> typeOf(cell(rows, args));
      case "nativeGetLong" -> toNumber(cell(rows, args)).longValue();
      case "nativeGetDouble" -> toNumber(cell(rows, args)).doubleValue();
      case "nativeGetString" -> toText(cell(rows, args));
      case "nativeGetBlob" -> cell(rows, args) instanceof String text
        ? text.getBytes(StandardCharsets.UTF_8)
        : cell(rows, args);
      default -> Natives.UNIMPLEMENTED;
    };
  }

  static void fill(Object window, List<Object[]> found) {
    List<Object[]> rows = Handles.get(window);
    rows.clear();
    rows.addAll(found);
  }

  /** Null, and a text that is no number, are zero. */
  static Number toNumber(Object value) {
    if (value instanceof Number number) return number;
    if (value instanceof String text && text.matches("-?\\d{1,18}")) return Long.valueOf(text);
    return 0;
  }

  static String toText(Object value) {
    return value == null ? null : value.toString();
  }

  private static Object cell(List<Object[]> rows, Object[] args) {
    return rows.get((int) args[1])[(int) args[2]];
  }

  private static int typeOf(Object value) {
    if (value == null) return Cursor.FIELD_TYPE_NULL;
    if (value instanceof String) return Cursor.FIELD_TYPE_STRING;
    if (value instanceof Double) return Cursor.FIELD_TYPE_FLOAT;
    return value instanceof Number ? Cursor.FIELD_TYPE_INTEGER : Cursor.FIELD_TYPE_BLOB;
  }
}

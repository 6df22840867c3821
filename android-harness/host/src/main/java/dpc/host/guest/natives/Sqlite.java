package dpc.host.guest.natives;

import android.database.sqlite.SQLiteConstraintException;
import android.database.sqlite.SQLiteDoneException;
import android.database.sqlite.SQLiteException;
import dpc.host.guest.Self;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Trace;
import java.io.File;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.sqlite.Collation;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.core.CoreStatement;
import org.sqlite.core.DB;

/** The native half of SQLiteConnection, on SQLite itself. */
final class Sqlite {

  private Sqlite() {}

  static Object call(String method, Object[] args) {
    // Linux decides which files an app may open.
    if (Self.PROCESS.isSubject()) Self.note(Trace.Kind.SCRIPTED, "the file system");
    try {
      if (method.equals("nativeOpen")) return Handles.add(open((String) args[0]));
      boolean isOnStatement = args.length > 1 && args[1] instanceof Long;
      return isOnStatement
        ? onStatement(Handles.get(args[1]), method, args)
        : onConnection(Handles.get(args[0]), method, args);
    } catch (SQLException failure) {
      throw failure.getErrorCode() == SQLiteErrorCode.SQLITE_CONSTRAINT.code
        ? new SQLiteConstraintException(failure.getMessage())
        : new SQLiteException(failure.getMessage());
    }
  }

  private static Connection open(String path) throws SQLException {
    String file = Kernel.path(path);
    // On a device, vold has made each user's folders.
    if (new File(file).isAbsolute()) new File(file).getParentFile().mkdirs();
    return new SQLiteConfig().createConnection("jdbc:sqlite:" + file);
  }

  private static Object onConnection(Connection connection, String method, Object[] args)
    throws SQLException {
    switch (method) {
      case "nativePrepareStatement":
        return Handles.add(connection.prepareStatement((String) args[1]));
      case "nativeClose":
        Handles.remove(args[0]);
        connection.close();
        return null;
      case "nativeRegisterLocalizedCollators":
        Collation.create(connection, "LOCALIZED", new IgnoringCase());
        return null;
      case "nativeResetCancel":
        return null;
      default:
        return Natives.UNIMPLEMENTED;
    }
  }

  private static Object onStatement(PreparedStatement statement, String method, Object[] args)
    throws SQLException {
    switch (method) {
      case "nativeGetParameterCount":
        return statement.getParameterMetaData().getParameterCount();
      // Android uses these two to choose a connection, and this one may be any.
      case "nativeIsReadOnly":
        return columnsOf(statement).length > 0;
      case "nativeUpdatesTempOnly":
        return false;
      case "nativeGetColumnCount":
        return columnsOf(statement).length;
      case "nativeGetColumnName":
        return columnsOf(statement)[(int) args[2]];
      case
        "nativeBindNull",
        "nativeBindLong",
        "nativeBindDouble",
        "nativeBindString",
        "nativeBindBlob":
        statement.setObject((int) args[2], args.length > 3 ? args[3] : null);
        return null;
      case "nativeResetStatementAndClearBindings":
        statement.clearParameters();
        return null;
      case "nativeFinalizeStatement":
        Handles.remove(args[1]);
        statement.close();
        return null;
      default:
        return method.startsWith("nativeExecute")
          ? execute(statement, method, args)
          : Natives.UNIMPLEMENTED;
    }
  }

  private static Object execute(PreparedStatement statement, String method, Object[] args)
    throws SQLException {
    List<Object[]> rows = rowsOf(statement);
    switch (method) {
      case "nativeExecute":
        return null;
      case "nativeExecuteForLong":
        return CursorWindows.toNumber(firstOf(rows)).longValue();
      case "nativeExecuteForString":
        return CursorWindows.toText(firstOf(rows));
      case "nativeExecuteForChangedRowCount":
        return (int) numberFrom(statement, "changes()");
      case "nativeExecuteForLastInsertedRowId":
        return numberFrom(statement, "iif(changes() > 0, last_insert_rowid(), -1)");
      case "nativeExecuteForCursorWindow":
        // A window has room for every row. The high half is its first row, and the low half the count.
        CursorWindows.fill(args[2], rows);
        return (long) rows.size();
      default:
        return Natives.UNIMPLEMENTED;
    }
  }

  private static List<Object[]> rowsOf(PreparedStatement statement) throws SQLException {
    List<Object[]> rows = new ArrayList<>();
    if (!statement.execute()) return rows;
    try (ResultSet results = statement.getResultSet()) {
      while (results.next()) {
        Object[] row = new Object[results.getMetaData().getColumnCount()];
        for (int column = 0; column < row.length; column++) row[column] = results.getObject(
          column + 1
        );
        rows.add(row);
      }
    }
    return rows;
  }

  private static Object firstOf(List<Object[]> rows) {
    if (rows.isEmpty()) throw new SQLiteDoneException();
    return rows.get(0)[0];
  }

  private static long numberFrom(Statement beside, String expression) throws SQLException {
    try (
      PreparedStatement query = beside.getConnection().prepareStatement("SELECT " + expression)
    ) {
      return ((Number) firstOf(rowsOf(query))).longValue();
    }
  }

  /** JDBC has no way to ask a statement that has no columns. */
  private static String[] columnsOf(PreparedStatement statement) throws SQLException {
    return ((CoreStatement) statement).pointer.safeRun(DB::column_names);
  }

  private static final class IgnoringCase extends Collation {

    @Override
    protected int xCompare(String one, String other) {
      return one.compareToIgnoreCase(other);
    }
  }
}

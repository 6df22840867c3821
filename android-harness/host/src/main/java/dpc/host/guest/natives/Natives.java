package dpc.host.guest.natives;

import dpc.host.guest.Self;
import dpc.host.kernel.Trace;
import java.lang.reflect.Array;

/** Every native or replaced method ends here. What is not implemented gives zero, on the record. */
public final class Natives {

  static final Object UNIMPLEMENTED = new Object();

  private Natives() {}

  /** An instance method's receiver is its first argument. */
  public static Object call(String owner, String method, Class<?> returns, Object[] args)
    throws Exception {
    Object result = switch (owner) {
      case "Parcel" -> Parcels.call(method, args);
      case "Binder" -> BinderDriver.call(method, args);
      case "MessageQueue", "SystemClock" -> Time.call(method, args);
      case "ApkAssets", "AssetManager" -> Assets.call(method, args);
      case "StringBlock", "XmlBlock" -> XmlBlocks.call(method, args);
      case "SystemProperties" -> SystemProperties.call(method, args);
      case "SQLiteConnection" -> Sqlite.call(method, args);
      case "CursorWindow" -> CursorWindows.call(method, args);
      case "Linux", "OsConstants" -> Linux.call(method, args);
      default -> Machine.call(owner + "#" + method, args);
    };
    if (result == UNIMPLEMENTED) {
      if (Trace.current() != null) Self.note(Trace.Kind.DEFAULT, owner + "#" + method);
      result = Compositor.peer(owner, returns);
    }
    return result == null ? zero(returns) : result;
  }

  public static Object zero(Class<?> type) {
    return type.isPrimitive() && type != void.class
      ? Array.get(Array.newInstance(type, 1), 0)
      : null;
  }
}

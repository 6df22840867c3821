package dpc.host.guest.natives;

import android.os.Binder;
import java.util.regex.Pattern;

/** Tells by their names the binder calls that change what a service holds, and that may outlast the app. */
final class Writes {

  /** The first word of a reply that carries a SecurityException. */
  private static final Integer REFUSED = -1;
  private static final Pattern WRITES = Pattern.compile(
    "#(set|put|add|create|insert|update|change|rename|apply|restore|notify|grant|revoke|allow|" +
      "enable|disable|toggle|lock|remove|delete|clear|reset|wipe)([A-Z]|$)"
  );
  /** What they write goes with the app, or is planted anew before each trial. */
  private static final Pattern PASSING = Pattern.compile(
    "IAlarmManager#(set|remove|removeAll)$|#setServiceForeground$|#createNotificationChannels$|" +
      "#grantUriPermission$|IClipboard#|ISessionManager#createSession$|" +
      "#(add|remove)\\w*(Listener|Callback|Observer|Client)$"
  );

  private Writes() {}

  /** The reply's first word is null if the call has no reply. */
  static boolean mayLast(Binder service, int code, Object firstWord) {
    String method = service.getInterfaceDescriptor() + "#" + service.getTransactionName(code);
    return (
      !REFUSED.equals(firstWord) && WRITES.matcher(method).find() && !PASSING.matcher(method).find()
    );
  }
}

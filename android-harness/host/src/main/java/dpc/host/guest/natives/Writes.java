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
  private static final Pattern GO_WITH_THE_APP = Pattern.compile(
    "IAlarmManager#(set|remove)$|#setServiceForeground$|#createNotificationChannels$|" +
      "ISessionManager#createSession$|#(add|remove)\\w*(Listener|Callback|Observer|Client)$"
  );

  private Writes() {}

  /** The reply's first word is null if the call has no reply. */
  static boolean mayLast(Binder service, int code, Object firstWord) {
    String method = service.getInterfaceDescriptor() + "#" + service.getTransactionName(code);
    return (
      !REFUSED.equals(firstWord) &&
      WRITES.matcher(method).find() &&
      !GO_WITH_THE_APP.matcher(method).find()
    );
  }
}

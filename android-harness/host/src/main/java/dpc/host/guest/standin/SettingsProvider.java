package dpc.host.guest.standin;

import android.net.Uri;
import android.os.Bundle;
import android.os.UserHandle;
import dpc.host.guest.system.SystemServer;
import dpc.host.kernel.Trace;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Settings live in an app that the jars lack. Keys look like {@code secure/location_mode}. */
public final class SettingsProvider {

  public static final String SERVICE = "settings.provider";

  static final String METHOD = "ContentProviderNative#call";

  private static final String VALUE = "value";
  private static final Map<String, String> SETTINGS = new ConcurrentHashMap<>(
    Map.of(
      "secure/location_mode",
      "3",
      "secure/android_id",
      "0123456789abcdef",
      "secure/user_setup_complete",
      "1",
      "global/device_provisioned",
      "1",
      // App-ops otherwise treats an app as in front for some seconds after it has left.
      "global/app_ops_constants",
      "top_state_settle_time=0,fg_service_state_settle_time=0,bg_state_settle_time=0",
      "global/window_animation_scale",
      "0",
      "global/transition_animation_scale",
      "0"
    )
  );

  private static final Set<String> CHANGED = ConcurrentHashMap.newKeySet();

  private static final Set<String> OPEN_TO_APP = ConcurrentHashMap.newKeySet();

  private SettingsProvider() {}

  /** Sets a value for a case, and tells those who observe it. Only a new boot undoes that. */
  @SuppressWarnings("deprecation")
  public static void give(String key, String value, boolean isOpenToApp) {
    CHANGED.add(key);
    SETTINGS.put(key, value);
    if (isOpenToApp) OPEN_TO_APP.add(key);
    Uri uri = Uri.parse("content://settings/" + key);
    SystemServer.context().getContentResolver().notifyChange(uri, null, false, UserHandle.USER_ALL);
  }

  /** The keys that a service has changed for a probe. The system also keeps notes of its own here. */
  public static Set<String> changedForProbes() {
    return Set.copyOf(CHANGED);
  }

  /** The last arguments are a request such as {@code GET_secure}, a name and the extras. */
  static Bundle call(Object[] args, boolean byApp) {
    String[] request = ((String) args[args.length - 3]).split("_", 2);
    Object name = args[args.length - 2];
    Bundle extras = args[args.length - 1] instanceof Bundle given ? given : Bundle.EMPTY;
    String table = request[request.length - 1] + "/";
    String key = table + (name == null ? extras.getString("_prefix", "") : name);
    boolean isGiven = byApp && request[0].equals("GET") && OPEN_TO_APP.contains(key);
    if (!isGiven) Trace.note(Trace.Kind.SCRIPTED, "setting " + key, byApp);
    // Nothing here checks a caller, and what one trial's app wrote would outlive it.
    if (request[0].equals("PUT") && !byApp) put(key, extras.getString(VALUE));
    return switch (request[0]) {
      case "GET" -> reply(SETTINGS.get(key));
      case "LIST" -> reply(list(table, key));
      default -> null;
    };
  }

  private static void put(String key, String value) {
    if (Trace.current() != null && !Objects.equals(SETTINGS.get(key), value)) CHANGED.add(key);
    SETTINGS.compute(key, (same, old) -> value);
  }

  private static HashMap<String, String> list(String table, String prefix) {
    HashMap<String, String> found = new HashMap<>();
    SETTINGS.forEach((key, value) -> {
      if (key.startsWith(prefix)) found.put(key.substring(table.length()), value);
    });
    return found;
  }

  private static Bundle reply(Serializable value) {
    Bundle reply = new Bundle();
    reply.putSerializable(VALUE, value);
    return reply;
  }
}

package dpc.host.guest.release;

import static dpc.host.guest.release.Release.API;
import static dpc.host.guest.release.Release.args;

import android.app.ActivityClient;
import android.app.ActivityTaskManager;
import android.app.ActivityThread;
import android.app.AppOpsManager;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.IntentFilter;
import android.os.IBinder;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import java.util.ArrayList;
import java.util.List;
import java.util.WeakHashMap;

/** What differs by release in the framework library, which every process has. */
public final class AppRelease {

  /** A step of an activity's life that the system asks for. */
  public record Request(Object item, IBinder activity) {}

  private AppRelease() {}

  public static void initModules() {
    if (API >= 30) ActivityThread.initializeMainlineModules();
  }

  public static Object initAllocationRegistry() {
    if (API >= 36) Reflect.set(
      "libcore.util.NativeAllocationRegistry",
      "registries",
      new WeakHashMap<>()
    );
    return null;
  }

  public static Object assetsUpToDate() {
    return API >= 36 ? (Object) 1 : (Object) true;
  }

  /** Newer service managers wrap the binder that they found. */
  public static Object serviceReply(IBinder service, Class<?> type) {
    if (type == IBinder.class) return service;
    Object found = Reflect.make("android.os.ServiceWithMetadata");
    Reflect.set(found, "service", service);
    return Reflect.call(type, "serviceWithMetadata", found);
  }

  public static void binderDied(IBinder.DeathRecipient recipient, IBinder binder) {
    if (API >= 30) recipient.binderDied(binder);
    else recipient.binderDied();
  }

  public static void registerExported(
    Context context,
    BroadcastReceiver receiver,
    IntentFilter filter
  ) {
    context.registerReceiver(receiver, filter, API >= 33 ? Context.RECEIVER_EXPORTED : 0);
  }

  public static List<Request> requestsOf(Object transaction) {
    List<Object> items = new ArrayList<>();
    List<?> bundled = API >= 35 ? Reflect.call(transaction, "getTransactionItems") : null;
    if (bundled != null) {
      items.addAll(bundled);
    } else {
      items.add(Reflect.call(transaction, "getLifecycleStateRequest"));
      List<?> callbacks = Reflect.call(transaction, "getCallbacks");
      if (callbacks != null) items.addAll(callbacks);
    }
    List<Request> requests = new ArrayList<>();
    for (Object item : items) {
      if (item == null) continue;
      requests.add(
        new Request(item, Reflect.call(API >= 35 ? item : transaction, "getActivityToken"))
      );
    }
    return requests;
  }

  /** What an activity reports its life to. */
  public static Object activityServer() {
    return API >= 31 ? ActivityClient.getInstance() : ActivityTaskManager.getService();
  }

  public static void reportResumed(IBinder activity) {
    Reflect.call(
      activityServer(),
      "activityResumed",
      API >= 31 ? args(activity, false) : args(activity)
    );
  }

  /** Whether this is the probe's app, and it has asked to be told of its own data access. */
  public static boolean auditsDataAccess() {
    if (API < 30 || !Self.PROCESS.isSubject()) return false;
    return Reflect.get(AppOpsManager.class, "sOnOpNotedCallback") != null;
  }
}

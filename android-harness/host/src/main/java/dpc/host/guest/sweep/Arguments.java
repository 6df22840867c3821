package dpc.host.guest.sweep;

import android.app.ActivityThread;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.hardware.usb.UsbManager;
import android.location.LocationManager;
import android.net.Uri;
import android.os.IBinder;
import android.os.IInterface;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.Process;
import dpc.host.guest.Reflect;
import dpc.host.guest.natives.RemoteBinder;
import dpc.host.kernel.Node;
import dpc.host.kernel.Slots;
import dpc.probe.Session;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;
import org.json.JSONArray;
import org.json.JSONObject;

/** Makes an argument of any type from a hint: a name, a number or a boolean. */
record Arguments(int otherUid, Supplier<Node> listeners) {
  private static final int DEEPEST = 2;

  static Object proxyOf(Class<?> type, IBinder binder) {
    return Reflect.call(type.getName() + "$Stub", "asInterface", binder);
  }

  Object make(Class<?> type, Object hint) {
    return hint == JSONObject.NULL ? null : make(type, resolve(hint), 0);
  }

  /** For a transaction with no interface: whatever the service reads, it gets a name or a number. */
  Slots.Source onDemand(JSONArray hints) {
    Object name = resolve(hints.opt(0));
    int number = (int) make(int.class, hints.opt(1));
    return (reader, wanted) ->
      switch (reader) {
        case "nativeEnforceInterface" -> wanted;
        case "nativeReadString", "nativeReadString8", "nativeReadString16" -> name;
        case "nativeReadInt" -> number;
        case "nativeReadLong" -> (long) number;
        case "nativeReadStrongBinder" -> listeners.get();
        default -> null;
      };
  }

  private Object resolve(Object hint) {
    return switch (String.valueOf(hint)) {
      case "$package" -> context().getPackageName();
      case "$uid" -> Process.myUid();
      case "$pid" -> Process.myPid();
      case "$otherUid" -> otherUid;
      default -> hint;
    };
  }

  private Object make(Class<?> type, Object hint, int depth) {
    Number number = hint instanceof Number given ? given : 0;
    String name = hint instanceof String given ? given : context().getPackageName();
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), 1);
      Array.set(array, 0, make(type.getComponentType(), hint, depth));
      return array;
    }
    return switch (type.getSimpleName()) {
      case "boolean" -> Boolean.TRUE.equals(hint);
      case "byte" -> number.byteValue();
      case "char" -> 'a';
      case "short" -> number.shortValue();
      case "int" -> number.intValue();
      case "long" -> number.longValue();
      case "float" -> number.floatValue();
      case "double" -> number.doubleValue();
      case "String", "CharSequence" -> name;
      case "List" -> new ArrayList<>(hint instanceof String ? List.of(name) : List.of());
      case "Map" -> new HashMap<>();
      case "IBinder" -> new RemoteBinder(listeners.get());
      default -> makeObject(type, name, depth);
    };
  }

  /** Null if there is no known way. The service then says what it thinks of that. */
  private Object makeObject(Class<?> type, String name, int depth) {
    try {
      return switch (type.getSimpleName()) {
        case "ComponentName" -> new ComponentName(name, Session.ACTIVITY);
        case "Intent" -> new Intent(Intent.ACTION_MAIN).setClassName(name, Session.ACTIVITY);
        case "IntentFilter" -> new IntentFilter(Session.ACTION);
        case "Uri" -> Uri.fromParts("package", name, null);
        case "UserHandle" -> Process.myUserHandle();
        case "IApplicationThread" -> ActivityThread.currentActivityThread().getApplicationThread();
        case "AttributionSource" -> Reflect.call(context(), "getAttributionSource");
        case "AttributionSourceState" -> Reflect.call(
          Reflect.call(context(), "getAttributionSource"),
          "asState"
        );
        case "UsbDevice" -> context()
          .getSystemService(UsbManager.class)
          .getDeviceList()
          .values()
          .iterator()
          .next();
        case "LocationRequest" -> Reflect.call(
          type,
          "createFromDeprecatedProvider",
          LocationManager.NETWORK_PROVIDER,
          0L,
          0f,
          false
        );
        case
          "PendingIntent",
          "IntentSender",
          "RemoteCallback",
          "ResultReceiver",
          "Messenger" -> aroundListener(type);
        // These are backed by what the host lacks.
        case
          "ParcelFileDescriptor",
          "FileDescriptor",
          "Bitmap",
          "Surface",
          "SurfaceControl",
          "InputChannel" -> null;
        default -> IInterface.class.isAssignableFrom(type)
          ? proxyOf(type, new RemoteBinder(listeners.get()))
          : construct(type, name, depth);
      };
    } catch (RuntimeException | LinkageError | ReflectiveOperationException unusable) {
      return null;
    }
  }

  private Object aroundListener(Class<?> type) {
    Parcel parcel = Parcel.obtain();
    parcel.writeStrongBinder(new RemoteBinder(listeners.get()));
    parcel.setDataPosition(0);
    return Reflect.<Parcelable.Creator<?>>get(type, "CREATOR").createFromParcel(parcel);
  }

  /** By the simplest constructor, or else by that of its builder. It must fit into a parcel. */
  private Object construct(Class<?> type, String name, int depth)
    throws ReflectiveOperationException {
    if (depth > DEEPEST || !Parcelable.class.isAssignableFrom(type)) return null;
    Object made = instantiate(type, name, depth);
    if (made == null) {
      Class<?> builder = Class.forName(type.getName() + "$Builder");
      made = builder.getMethod("build").invoke(instantiate(builder, name, depth));
    }
    ((Parcelable) made).writeToParcel(Parcel.obtain(), 0);
    return made;
  }

  private Object instantiate(Class<?> type, String name, int depth)
    throws ReflectiveOperationException {
    Constructor<?> simplest = Arrays.stream(type.getConstructors())
      .filter(one ->
        Arrays.stream(one.getParameterTypes()).noneMatch(
          taken -> taken == Parcel.class || taken == type
        )
      )
      .min(
        Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount).thenComparing(
          Constructor::toString
        )
      )
      .orElse(null);
    if (simplest == null) return null;
    return simplest.newInstance(
      Arrays.stream(simplest.getParameterTypes())
        .map(taken -> make(taken, name, depth + 1))
        .toArray()
    );
  }

  private static Context context() {
    return ActivityThread.currentApplication();
  }
}

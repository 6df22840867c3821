package dpc.host.guest.sweep;

import android.app.ActivityThread;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.hardware.usb.UsbManager;
import android.location.LocationManager;
import android.net.Uri;
import android.os.BaseBundle;
import android.os.Bundle;
import android.os.IBinder;
import android.os.IInterface;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PersistableBundle;
import android.os.Process;
import dpc.host.guest.Reflect;
import dpc.host.guest.natives.RemoteBinder;
import dpc.host.kernel.Node;
import dpc.host.kernel.Slots;
import dpc.probe.Session;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.json.JSONArray;
import org.json.JSONObject;

/** Makes an argument of any type from a hint: a name, a number, a boolean, a bundle's entries or
 * the values of an object's fields. */
record Arguments(int otherUid, Supplier<Node> listeners) {
  /** The name of the interface, with which a parcel begins. */
  record Token(String descriptor) {}

  private static final int DEEPEST = 2;

  static Object proxyOf(Class<?> type, IBinder binder) {
    return Reflect.call(type.getName() + "$Stub", "asInterface", binder);
  }

  Object make(Class<?> type, Object hint) {
    return hint == JSONObject.NULL ? null : make(type, resolve(hint), 0);
  }

  /** A list of names' bearers, such as URIs, has one item of that type. */
  Object make(Parameter parameter, Object hint) {
    if (
      hint instanceof String &&
      parameter.getType() == List.class &&
      parameter.getParameterizedType() instanceof ParameterizedType list &&
      list.getActualTypeArguments()[0] instanceof Class<?> item
    ) {
      return new ArrayList<>(Collections.singleton(make(item, hint)));
    }
    return make(parameter.getType(), hint);
  }

  /**
   * For a transaction with no interface. Each text or number that the service reads takes the next
   * hint, and is the app's own name or 0 if there is no such hint.
   */
  Slots.Source onDemand(JSONArray hints, Consumer<Object> noter) {
    AtomicInteger taken = new AtomicInteger();
    return (reader, wanted) -> {
      if (reader.equals("nativeEnforceInterface")) {
        noter.accept(new Token((String) wanted));
        return wanted;
      }
      Object value = switch (reader) {
        case "nativeReadString", "nativeReadString8", "nativeReadString16" -> make(
          String.class,
          hints.opt(taken.getAndIncrement())
        );
        case "nativeReadInt" -> make(int.class, hints.opt(taken.getAndIncrement()));
        case "nativeReadLong" -> make(long.class, hints.opt(taken.getAndIncrement()));
        case "nativeReadStrongBinder" -> listeners.get();
        default -> null;
      };
      if (value != null) noter.accept(value);
      return value;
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
      case "Bundle" -> fill(new Bundle(), hint);
      case "PersistableBundle" -> fill(new PersistableBundle(), hint);
      case "Map" -> mapOf(hint);
      case "IBinder" -> new RemoteBinder(listeners.get());
      default -> hint instanceof JSONObject fields
        ? makeOwn(type, fields, depth)
        : makeObject(type, name, depth);
    };
  }

  private BaseBundle fill(BaseBundle bundle, Object hint) {
    if (!(hint instanceof JSONObject entries)) return bundle;
    for (String key : entries.keySet()) {
      Object value = resolve(entries.opt(key));
      if (value instanceof Boolean flag) bundle.putBoolean(key, flag);
      else if (value instanceof Number number) bundle.putInt(key, number.intValue());
      else bundle.putString(key, value.toString());
    }
    return bundle;
  }

  private Map<String, Object> mapOf(Object hint) {
    Map<String, Object> map = new HashMap<>();
    if (hint instanceof JSONObject entries) {
      for (String key : entries.keySet()) map.put(key, resolve(entries.opt(key)));
    }
    return map;
  }

  /** A class of the build's own, whose constructors may be anything. Each field takes the text or the number. */
  private Object makeOwn(Class<?> type, JSONObject values, int depth) {
    int number = resolve(values.opt("number")) instanceof Number given ? given.intValue() : 0;
    if (type.isEnum()) return type.getEnumConstants()[
      Math.floorMod(number, type.getEnumConstants().length)
    ];
    if (depth > DEEPEST) return null;
    Object made = Reflect.blank(type);
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers())) continue;
      Class<?> held = field.getType();
      Object hint = resolve(values.opt("text"));
      if (held.isPrimitive()) hint = held == boolean.class ? (Object) (number != 0) : number;
      if (
        held.isEnum() ||
        (held.getPackageName().equals(type.getPackageName()) &&
          Parcelable.class.isAssignableFrom(held))
      ) hint = values;
      Reflect.set(made, field.getName(), make(held, hint, depth + 1));
    }
    return made;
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

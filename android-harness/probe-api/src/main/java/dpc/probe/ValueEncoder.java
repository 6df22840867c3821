package dpc.probe;

import android.content.ContentResolver;
import android.content.Context;
import android.content.pm.PackageManager;
import android.content.res.Resources;
import android.database.Cursor;
import android.os.BaseBundle;
import android.os.Handler;
import android.os.IBinder;
import android.os.IInterface;
import android.os.Looper;
import android.os.Parcel;
import android.os.Parcelable;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * Writes a Java value as JSON, so deeply that a seed anywhere in it shows. It never cuts a value
 * short: one that is past its bounds is refused.
 */
final class ValueEncoder {

  private static final int MOST_VALUES = 200_000;
  private static final int MOST_CHARACTERS = 8_000_000;
  private static final int DEEPEST = 100;
  /** JavaScript loses digits past this. */
  private static final long LARGEST_EXACT = (1L << 53) - 1;
  /** Ways to more data, and not data that the call returned. They are only named. */
  private static final List<Class<?>> HANDLES = Arrays.asList(
    Context.class,
    ContentResolver.class,
    PackageManager.class,
    Resources.class,
    IBinder.class,
    IInterface.class,
    Handler.class,
    Looper.class,
    Parcel.class,
    Executor.class,
    Thread.class,
    ClassLoader.class,
    Session.class,
    Probe.class
  );

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  /** The values that enclose the one being written. */
  private final List<Object> path = new ArrayList<>();
  private int values;
  private int characters;

  private ValueEncoder() {}

  static Object encode(Object value) {
    return new ValueEncoder().write(value);
  }

  static JSONObject fieldsOf(Object value) {
    ValueEncoder encoder = new ValueEncoder();
    encoder.seen.add(value);
    return encoder.writeFields(value);
  }

  private Object write(Object value) {
    if (++values > MOST_VALUES || path.size() > DEEPEST) throw tooLarge();
    if (value == null) return JSONObject.NULL;
    if (value instanceof Boolean) return value;
    if (value instanceof Number) return writeNumber((Number) value);
    if (value instanceof CharSequence || value instanceof Character) return writeText(
      value.toString()
    );
    if (value instanceof Enum) return ((Enum<?>) value).name();
    if (isHandle(value) || isOnPath(value)) return name(value);
    path.add(value);
    try {
      Collection<?> items = itemsOf(value);
      if (items == null) return seen.add(value) ? writeObject(value) : name(value);
      JSONArray array = new JSONArray();
      for (Object item : items) array.put(write(item));
      return array;
    } finally {
      path.remove(path.size() - 1);
    }
  }

  private JSONObject writeObject(Object value) {
    String text =
      value instanceof Throwable ? Failures.stackOf((Throwable) value) : Properties.textOf(value);
    return Json.object(
      "type",
      value.getClass().getName(),
      "text",
      text == null ? null : writeText(text),
      "fields",
      writeFields(value)
    );
  }

  private JSONObject writeFields(Object value) {
    JSONObject fields = new JSONObject();
    Properties.of(value, path).forEach((name, property) -> Json.put(fields, name, write(property)));
    return fields;
  }

  private Object writeNumber(Number number) {
    if (number instanceof Float || number instanceof Double) {
      // Through its text, so that a float does not gain digits.
      return Double.isFinite(number.doubleValue())
        ? Double.valueOf(number.toString())
        : number.toString();
    }
    boolean isExact =
      number.toString().equals(Long.toString(number.longValue())) &&
      Math.abs(number.doubleValue()) <= LARGEST_EXACT;
    return isExact ? (Object) number.longValue() : number.toString();
  }

  private String writeText(String text) {
    characters += text.length();
    if (characters > MOST_CHARACTERS) throw tooLarge();
    return text;
  }

  /** Null if the value is no container. Bytes and characters are one text, so a seed stays whole. */
  @SuppressWarnings("deprecation")
  private static Collection<?> itemsOf(Object value) {
    if (value instanceof Collection) return new ArrayList<>((Collection<?>) value);
    if (value instanceof byte[]) return textItem(
      new String((byte[]) value, StandardCharsets.ISO_8859_1)
    );
    if (value instanceof char[]) return textItem(new String((char[]) value));
    if (value instanceof ByteBuffer) {
      ByteBuffer whole = ((ByteBuffer) value).duplicate();
      whole.rewind();
      return textItem(StandardCharsets.ISO_8859_1.decode(whole).toString());
    }
    List<Object> items = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int index = 0; index < Array.getLength(value); index++) items.add(
        Array.get(value, index)
      );
    } else if (value instanceof Map) {
      ((Map<?, ?>) value).forEach((key, item) -> items.add(Arrays.asList(key, item)));
    } else if (value instanceof BaseBundle) {
      BaseBundle bundle = (BaseBundle) value;
      for (String key : bundle.keySet()) items.add(Arrays.asList(key, bundle.get(key)));
    } else if (value instanceof Cursor) {
      Cursor cursor = (Cursor) value;
      for (cursor.moveToPosition(-1); cursor.moveToNext(); ) items.add(rowOf(cursor));
    } else if (value instanceof Optional) {
      ((Optional<?>) value).ifPresent(items::add);
    } else if (value instanceof Reference) {
      items.add(((Reference<?>) value).get());
    } else if (value instanceof AtomicReference) {
      items.add(((AtomicReference<?>) value).get());
    } else {
      return null;
    }
    return items;
  }

  private static List<Object> rowOf(Cursor cursor) {
    List<Object> row = new ArrayList<>();
    for (int column = 0; column < cursor.getColumnCount(); column++) {
      boolean isBlob = cursor.getType(column) == Cursor.FIELD_TYPE_BLOB;
      row.add(isBlob ? cursor.getBlob(column) : cursor.getString(column));
    }
    return row;
  }

  private static List<String> textItem(String text) {
    return text.isEmpty() ? Collections.emptyList() : Collections.singletonList(text);
  }

  private static boolean isHandle(Object value) {
    for (Class<?> handle : HANDLES) if (handle.isInstance(value)) return true;
    return (
      !(value instanceof Parcelable) && value.getClass().getName().matches("android\\..*Manager")
    );
  }

  private boolean isOnPath(Object value) {
    for (Object outer : path) if (outer == value) return true;
    return false;
  }

  private static JSONObject name(Object value) {
    return Json.object("type", value.getClass().getName(), "fields", new JSONObject());
  }

  private static IllegalStateException tooLarge() {
    return new IllegalStateException(
      "it has more than " +
        MOST_VALUES +
        " parts, " +
        MOST_CHARACTERS +
        " characters or " +
        DEEPEST +
        " levels"
    );
  }
}

package dpc.probe;

import android.content.ClipData;
import android.os.Parcelable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what an object holds. Its {@code toString} is not enough, as Android redacts that. */
final class Properties {

  private static final Pattern GETTER = Pattern.compile("(?:get|is)([A-Z].*)");
  private static final Pattern PRIVATE_NAME = Pattern.compile("m([A-Z].*)");

  private Properties() {}

  /**
   * The getters of a value object, which is all that a device lets an app call, and whatever fields
   * can be read. The path is the values that enclose this one.
   */
  static Map<String, Object> of(Object value, List<Object> path) {
    Map<String, Object> properties = new TreeMap<>();
    if (value instanceof Parcelable || value instanceof ClipData.Item) readGetters(
      value,
      path,
      properties
    );
    if (value instanceof ClipData) properties.put("items", itemsOf((ClipData) value));
    if (value instanceof Map.Entry) {
      properties.put("key", ((Map.Entry<?, ?>) value).getKey());
      properties.put("value", ((Map.Entry<?, ?>) value).getValue());
    }
    if (value instanceof CompletableFuture) {
      properties.put(
        "result",
        ((CompletableFuture<?>) value)
          .handle((result, problem) -> problem == null ? result : problem)
          .getNow(null)
      );
    }
    for (Class<?> type = value.getClass(); !isJdk(type); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) readField(value, field, properties);
    }
    return properties;
  }

  /** Null if the class has no {@code toString} of its own, or that one fails. */
  static String textOf(Object value) {
    try {
      boolean isOwn = value.getClass().getMethod("toString").getDeclaringClass() != Object.class;
      return isOwn ? value.toString() : null;
    } catch (NoSuchMethodException | RuntimeException | LinkageError unreadable) {
      return null;
    }
  }

  private static void readGetters(Object value, List<Object> path, Map<String, Object> properties) {
    for (Method method : value.getClass().getMethods()) {
      Matcher name = GETTER.matcher(method.getName());
      if (
        method.getParameterCount() > 0 ||
        Modifier.isStatic(method.getModifiers()) ||
        !name.matches()
      ) continue;
      if (
        isJdk(method.getDeclaringClass()) || method.getDeclaringClass() == Parcelable.class
      ) continue;
      try {
        Object result = method.invoke(value);
        if (!repeatsWithoutEnd(result, path)) properties.put(lowerFirst(name.group(1)), result);
      } catch (ReflectiveOperationException | RuntimeException unreadable) {
        // It needs the system, or does not apply to this value. The fields remain.
      }
    }
  }

  /** A getter may make a new object of its own class each time that it is called. */
  private static boolean repeatsWithoutEnd(Object result, List<Object> path) {
    if (!(result instanceof Parcelable)) return false;
    int enclosing = 0;
    for (Object outer : path) if (outer.getClass() == result.getClass()) enclosing++;
    return enclosing > 1;
  }

  private static void readField(Object value, Field field, Map<String, Object> properties) {
    if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) return;
    Object content;
    try {
      field.setAccessible(true);
      content = field.get(value);
    } catch (IllegalAccessException | RuntimeException hidden) {
      return;
    }
    Matcher plain = PRIVATE_NAME.matcher(field.getName());
    String name = plain.matches() ? lowerFirst(plain.group(1)) : field.getName();
    if (!properties.containsKey(name)) properties.put(name, content);
    else if (differs(properties.get(name), content)) properties.put("#" + field.getName(), content);
  }

  /** A getter may redact what its field holds. */
  private static boolean differs(Object fromGetter, Object fromField) {
    return fromField != null && !Objects.deepEquals(fromGetter, fromField);
  }

  private static List<ClipData.Item> itemsOf(ClipData clip) {
    List<ClipData.Item> items = new ArrayList<>();
    for (int index = 0; index < clip.getItemCount(); index++) items.add(clip.getItemAt(index));
    return items;
  }

  private static boolean isJdk(Class<?> type) {
    return type.getName().matches("(java|javax|jdk|sun)\\..*");
  }

  private static String lowerFirst(String name) {
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }
}

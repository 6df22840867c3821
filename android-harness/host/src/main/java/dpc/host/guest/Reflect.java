package dpc.host.guest;

import dpc.host.kernel.RigError;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Reaches what is private, or differs by release. A target is an object, a class or its name. */
@SuppressWarnings("unchecked")
public final class Reflect {

  private Reflect() {}

  public static <T> T get(Object target, String name) {
    try {
      return (T) field(target, name).get(target);
    } catch (IllegalAccessException failure) {
      throw new RigError(failure.toString());
    }
  }

  public static void set(Object target, String name, Object value) {
    try {
      field(target, name).set(target, value);
    } catch (IllegalAccessException failure) {
      throw new RigError(failure.toString());
    }
  }

  /** Calls the overload that the arguments fit, and lets through whatever it throws. */
  public static <T> T call(Object target, String name, Object... args) {
    for (Class<?> type = typeOf(target); type != null; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals(name) && fits(method, args)) return invoke(
          method,
          target,
          args
        );
      }
    }
    throw missing(target, name);
  }

  /** For a method that is called often, and has no overloads. */
  public static Method method(Class<?> type, String name) {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(name) && method.trySetAccessible()) return method;
    }
    throw missing(type, name);
  }

  public static <T> T invoke(Executable code, Object target, Object... args) {
    try {
      if (code instanceof Method method) return (T) method.invoke(target, args);
      return (T) ((Constructor<?>) code).newInstance(args);
    } catch (InvocationTargetException failure) {
      throw Reflect.<RuntimeException>undeclared(failure.getCause());
    } catch (ReflectiveOperationException failure) {
      throw new RigError(failure.toString());
    }
  }

  public static <T> T make(Object type, Object... args) {
    for (Constructor<?> constructor : typeOf(type).getDeclaredConstructors()) {
      if (fits(constructor, args)) return invoke(constructor, null, args);
    }
    throw missing(type, "<init>");
  }

  /** An instance whose constructor has not run. */
  public static <T> T blank(Class<T> type) {
    Object unsafe = get("sun.misc.Unsafe", "theUnsafe");
    return call(unsafe, "allocateInstance", type);
  }

  public static Class<?> typeOf(Object target) {
    if (target instanceof Class<?> type) return type;
    try {
      return target instanceof String name ? Class.forName(name) : target.getClass();
    } catch (ClassNotFoundException failure) {
      throw new RigError("this build has no class " + target);
    }
  }

  /** Null if none of the arguments has this type. */
  public static <T> T first(Object[] args, Class<T> type) {
    for (Object arg : args) if (type.isInstance(arg)) return type.cast(arg);
    return null;
  }

  private static Field field(Object target, String name) {
    for (Class<?> type = typeOf(target); type != null; type = type.getSuperclass()) {
      try {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
      } catch (NoSuchFieldException inherited) {
        continue;
      }
    }
    throw missing(target, name);
  }

  private static boolean fits(Executable code, Object[] args) {
    Class<?>[] types = code.getParameterTypes();
    if (types.length != args.length) return false;
    for (int index = 0; index < types.length; index++) {
      Class<?> boxed = MethodType.methodType(types[index]).wrap().returnType();
      if (
        args[index] == null ? types[index].isPrimitive() : !boxed.isInstance(args[index])
      ) return false;
    }
    return code.trySetAccessible();
  }

  private static RigError missing(Object target, String name) {
    return new RigError("this build has no fitting " + typeOf(target).getName() + "#" + name);
  }

  private static <T extends Throwable> T undeclared(Throwable failure) throws T {
    throw (T) failure;
  }
}

package dpc.host.kernel;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * Initialises an app's class when the JVM would, but once for each process and not once for all.
 * {@code StaticsRewriter} writes the calls to it, and the two methods that it calls.
 */
public final class Statics {

  public static final String INITIALISER = "$initialise";
  public static final String WIPER = "$wipe";

  private enum State {
    BLANK,
    BEGUN,
    READY,
    FAILED,
  }

  private static final ClassValue<Statics> OF_CLASS = new ClassValue<>() {
    @Override
    protected Statics computeValue(Class<?> type) {
      return new Statics(type);
    }
  };
  /** Where the JDK remembers an enum's constants. */
  private static final List<Field> ENUM_CACHES = List.of(
    fieldOfClass("enumConstants"),
    fieldOfClass("enumConstantDirectory")
  );

  private final Class<?> type;
  private final MethodHandle initialiser;
  private final MethodHandle wiper;
  private volatile State state;
  private volatile boolean hasReadyInterfaces;

  private Statics(Class<?> type) {
    this.type = type;
    boolean isRewritten =
      type.getClassLoader() instanceof ClassSpace ||
      type.getClassLoader() instanceof AndroidProcess;
    initialiser = isRewritten ? find(INITIALISER) : null;
    wiper = initialiser == null ? null : find(WIPER);
    state = isRewritten ? State.BLANK : State.READY;
  }

  /** Before a constructor, a static method, or a static field that the class itself declares. */
  public static void use(Class<?> type) {
    Statics statics = OF_CLASS.get(type);
    if (statics.state != State.READY) statics.initialise();
  }

  /** Before any other static field, which the class may have from an interface. */
  public static void useInherited(Class<?> type) {
    Statics statics = OF_CLASS.get(type);
    if (statics.state != State.READY) statics.initialise();
    if (statics.hasReadyInterfaces) return;
    for (Class<?> parent : type.getInterfaces()) useInherited(parent);
    if (type.getSuperclass() != null) useInherited(type.getSuperclass());
    statics.hasReadyInterfaces = true;
  }

  public static void useField(Field field) {
    if (field != null && Modifier.isStatic(field.getModifiers())) use(field.getDeclaringClass());
  }

  /** After {@code Class.forName}, with its last two arguments and its result. */
  public static Class<?> useNamed(boolean initialises, ClassLoader unused, Class<?> type) {
    if (initialises) use(type);
    return type;
  }

  void wipe() {
    try {
      if (wiper != null) wiper.invokeExact();
      if (type.isEnum()) for (Field cache : ENUM_CACHES) cache.set(type, null);
    } catch (Throwable failure) {
      throw new RigError("cannot wipe " + type.getName() + ": " + failure);
    }
    hasReadyInterfaces = false;
    state = State.BLANK;
  }

  /** Other threads wait, and the one that has begun goes on. */
  private synchronized void initialise() {
    if (state == State.FAILED) throw new NoClassDefFoundError(
      "Could not initialize class " + type.getName()
    );
    if (state != State.BLANK) return;
    state = State.BEGUN;
    if (type.getClassLoader() instanceof ClassSpace space) space.noteUse(this);
    try {
      if (type.getSuperclass() != null) use(type.getSuperclass());
      if (initialiser != null) initialiser.invokeExact();
      state = State.READY;
    } catch (Throwable failure) {
      state = State.FAILED;
      throw failure instanceof Error error ? error : new ExceptionInInitializerError(failure);
    }
  }

  /** Null if the class has nothing to initialise. */
  private MethodHandle find(String name) {
    try {
      MethodHandles.Lookup members = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
      MethodHandle method = members.findStatic(type, name, MethodType.methodType(void.class));
      return members.revealDirect(method).getDeclaringClass() == type ? method : null;
    } catch (NoSuchMethodException | IllegalAccessException none) {
      return null;
    }
  }

  private static Field fieldOfClass(String name) {
    try {
      Field field = Class.class.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException failure) {
      throw new RigError("JDK " + Runtime.version().feature() + " has no Class#" + name);
    }
  }
}

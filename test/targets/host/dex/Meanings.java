import java.io.IOException;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;

/** Each public method is called with many arguments, before and after its round trip through dex. */
public class Meanings {

  static final float MINUS_ZERO = -0f;
  static final long WIDE = 0x123456789abcdefL;
  static final String TEXT = "é\0\ud83d";
  static final char LETTER = '\uffff';
  static final boolean YES = true;
  static double plain = -0.0;
  static byte small = -3;

  public static Object ints(int a, int b) {
    return new int[] { a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b, -a, ~a };
  }

  public static Object literals(int a) {
    return new int[] {
      a + 7,
      7 - a,
      3000 - a,
      a * -300,
      a / 3,
      a % -7,
      a / 1000,
      a & 255,
      a | 4096,
      a ^ -2,
      a << 3,
      a >> 31,
      a >>> 28,
    };
  }

  public static Object longs(long a, long b, int by) {
    return new long[] {
      a + b,
      a - b,
      a * b,
      a & b,
      a | b,
      a ^ b,
      a << by,
      a >> by,
      a >>> by,
      -a,
      ~a,
    };
  }

  public static Object divides(int a, int b, long c, long d) {
    return List.of(a / b, a % b, c / d, c % d);
  }

  public static Object floats(float a, float b) {
    return List.of(
      a + b,
      a - b,
      a * b,
      a / b,
      a % b,
      -a,
      a < b,
      a > b,
      a <= b,
      a >= b,
      a == b,
      a != b
    );
  }

  public static Object doubles(double a, double b) {
    return List.of(
      a + b,
      a - b,
      a * b,
      a / b,
      a % b,
      -a,
      a < b,
      a > b,
      a <= b,
      a >= b,
      a == b,
      a != b
    );
  }

  public static Object compares(int a, int b, long c) {
    return List.of(
      a < b,
      a > b,
      a <= b,
      a >= b,
      a == b,
      a != b,
      a < 0,
      a > 0,
      a <= 0,
      a >= 0,
      a == 0,
      c < a,
      c == b
    );
  }

  public static Object converts(int i, long l, float f, double d) {
    return List.of(
      (byte) i,
      (int) (char) i,
      (short) i,
      (long) i,
      (float) i,
      (double) i,
      (int) l,
      (float) l,
      (double) l,
      (int) f,
      (long) f,
      (double) f,
      (int) d,
      (long) d,
      (float) d
    );
  }

  /** D8 keeps one zero for all of these, and one constant for the int and the float with its bits. */
  public static Object sharesConstants(boolean which, String text) {
    int count = 0;
    float share = 0;
    Object thing = null;
    long wide = 0;
    double part = 0;
    if (which) {
      count = 0x3f800000;
      share = 1f;
      thing = text;
      wide = 0x3ff0000000000000L;
      part = 1.0;
    }
    return Arrays.asList(count, share, thing, wide, part, thing == text, thing == null);
  }

  public static Object swapsInLoop(int turns, float a, double b) {
    float c = 0;
    double d = 2;
    String e = null;
    String f = "f";
    for (int turn = 0; turn < (turns & 7); turn++) {
      float oldA = a;
      a = c;
      c = oldA;
      double oldB = b;
      b = d;
      d = oldB;
      String oldE = e;
      e = f;
      f = oldE;
    }
    return Arrays.asList(a, b, c, d, e, f);
  }

  public static Object arrays(int index) {
    boolean[] flags = { true, false, true, true, false, true };
    byte[] bytes = { -128, 127, 1, 2, 3, 4 };
    char[] chars = { '\uffff', 'a', '\u8000', 'b', 'c', 'd' };
    short[] shorts = { -32768, 1, 2, 3, 4, 5 };
    int[] ints = { -1, 1 << 30, 2, 3, 4, 5, 6 };
    long[] longs = { Long.MIN_VALUE, WIDE, 2, 3 };
    float[] floats = { -0f, Float.NaN, 1.5f, 2, 3, 4 };
    double[] doubles = { -0.0, Double.MAX_VALUE, 1.5, 2 };
    floats[1] = floats[index];
    doubles[1] = doubles[index];
    ints[2] = 0;
    floats[2] = 0;
    return new Object[] {
      flags[index],
      bytes[index],
      (int) chars[index],
      shorts[index],
      ints[index],
      longs[index],
      flags,
      bytes,
      chars,
      shorts,
      ints.clone(),
      longs,
      floats,
      doubles,
    };
  }

  public static Object nestedArrays(boolean which, int index) {
    float[][] rows = which ? new float[2][3] : null;
    Object[] either = which ? new String[] { "a", null } : new Integer[] { 1, 2 };
    either[1] = "stored";
    rows[1][index] += 1.5f;
    return new Object[] { rows, either[index] };
  }

  public static Object nullArray(int index) {
    long[] none = null;
    return none[index];
  }

  public static Object switches(int key, String text) {
    int dense = switch (key) {
      case -1 -> 10;
      case 0 -> 11;
      case 1, 2 -> 12;
      default -> 13;
    };
    int sparse = switch (key) {
      case Integer.MIN_VALUE -> 20;
      case 33 -> 21;
      case Integer.MAX_VALUE -> 22;
      default -> 23;
    };
    int byText = switch (text) {
      case "Aa" -> 30;
      case "BB" -> 31;
      default -> 32;
    };
    int byEnum = switch (ElementType.values()[key & 3]) {
      case TYPE -> 40;
      case METHOD -> 41;
      default -> 42;
    };
    return List.of(dense, sparse, byText, byEnum);
  }

  /** A handler must see each register as it was when the instruction threw. */
  public static Object handlers(int a, String text) {
    List<Object> log = new ArrayList<>();
    int stage = 0;
    Object held = "first";
    try {
      try {
        stage = 10 / a;
        held = text.substring(a);
        stage = (Integer) (a == 2 ? held : (Object) 5) + 1;
        if (a == 1) throw new IOException("own");
      } catch (ArithmeticException | IOException failure) {
        log.add(failure.getMessage() + stage + held);
      } catch (NullPointerException unused) {
        return "early" + stage + held;
      } finally {
        log.add("finally" + stage);
      }
    } catch (Throwable any) {
      log.add(any.getClass().getName() + stage + held);
    }
    return log;
  }

  public static synchronized Object locks(int a, String lock) {
    List<Object> log = new ArrayList<>();
    try {
      synchronized (lock) {
        log.add(Thread.holdsLock(lock) && Thread.holdsLock(Meanings.class));
        log.add(1 / a);
      }
    } catch (ArithmeticException failure) {
      log.add("threw");
    }
    log.add(Thread.holdsLock(lock));
    return log;
  }

  interface Greeter {
    static String name() {
      return "static";
    }

    private String secret() {
      return "private";
    }

    default String greet() {
      return name() + secret();
    }
  }

  static class Base {

    private long hidden = 1;
    byte b;
    char c;
    short s;
    boolean z;
    float f;

    String who() {
      return "base";
    }
  }

  static class Middle extends Base {}

  static class Leaf extends Middle implements Greeter {

    Leaf(boolean which) {
      this(which ? new StringBuilder("yes") : null, 0.5);
    }

    Leaf(CharSequence text, double share) {
      f = text == null ? 0 : (float) share;
    }

    @Override
    String who() {
      return "leaf" + super.who();
    }

    @Override
    public String greet() {
      return "own" + Greeter.super.greet();
    }
  }

  public static Object calls(boolean which, int value) {
    Leaf leaf = new Leaf(which);
    Base base = leaf;
    base.b = (byte) value;
    base.c = (char) value;
    base.s = (short) value;
    base.z = which;
    Object either = which ? leaf : "text";
    return List.of(
      base.who(),
      ((Greeter) leaf).greet(),
      base.b,
      (int) base.c,
      base.s,
      base.z,
      base.f,
      either instanceof Greeter,
      Comparator.<Integer>naturalOrder().compare(value, 1),
      many(1, 2L, 3f, 4.0, "5", value, 7L)
    );
  }

  public static Object nestmates() {
    return ++new Base().hidden;
  }

  private static String many(int a, long b, float c, double d, String e, int f, long g) {
    return a + " " + b + " " + c + " " + d + " " + e + " " + f + " " + g;
  }

  public static Object lambdas(int a, long captured) {
    IntBinaryOperator add = (x, y) -> x + y + (int) captured;
    Supplier<List<Object>> maker = ArrayList::new;
    Supplier<String> bound = new Leaf(true)::greet;
    Supplier<String> ofInterface = Greeter::name;
    return List.of(add.applyAsInt(a, 2), maker.get(), bound.get(), ofInterface.get());
  }

  record Point(int x, String label) {}

  public static Object records(int x, String label) {
    Point point = new Point(x, label);
    return List.of(point.x(), point.equals(new Point(1, "Aa")));
  }

  public static Object handles(int a) throws Throwable {
    MethodType type = MethodType.methodType(long.class, long.class, int.class);
    return (long) MethodHandles.lookup()
      .findStatic(Long.class, "rotateLeft", type)
      .invokeExact(WIDE, a);
  }

  public static Object staticValues() throws ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    for (String name : List.of("MINUS_ZERO", "WIDE", "TEXT", "LETTER", "YES", "plain", "small")) {
      values.add(Meanings.class.getDeclaredField(name).get(null));
    }
    return values;
  }

  @Retention(RetentionPolicy.RUNTIME)
  @interface Mark {
    int[] numbers() default { 1, 2 };

    ElementType kind();

    Class<?> type() default String[].class;

    Retention nested() default @Retention(RetentionPolicy.SOURCE);
  }

  @Mark(kind = ElementType.METHOD, numbers = 3)
  static <T extends Number> Map<String, T> marked(
    int first,
    @Mark(kind = ElementType.PARAMETER) T second
  ) throws IOException {
    return null;
  }

  public static Object reflection() throws ReflectiveOperationException {
    class Local {}
    List<Object> facts = new ArrayList<>();
    for (Class<?> type : List.of(
      Meanings.class,
      Leaf.class,
      Local.class,
      new Object() {}.getClass()
    )) {
      facts.addAll(
        Arrays.asList(
          type.getSimpleName(),
          type.getModifiers(),
          type.getDeclaringClass(),
          type.getEnclosingClass(),
          type.getEnclosingMethod(),
          type.isAnonymousClass()
        )
      );
    }
    var method = Meanings.class.getDeclaredMethod("marked", int.class, Number.class);
    for (Mark mark : List.of(
      method.getAnnotation(Mark.class),
      (Mark) method.getParameterAnnotations()[1][0]
    )) {
      facts.addAll(
        List.of(Arrays.toString(mark.numbers()), mark.kind(), mark.type(), mark.nested())
      );
    }
    facts.add(method.toGenericString());
    return facts;
  }

  public static Object place() {
    StackTraceElement here = new Throwable().getStackTrace()[0];
    return here.getFileName() + ":" + here.getLineNumber();
  }
}

import dpc.host.bytecode.ClassPath;
import dpc.host.dex.DexClasses;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/**
 * Takes a class's name, its jar and the same dexed. Calls its public static methods in both, and
 * prints each call that ends differently, and then how many calls it made.
 */
public class Compare {

  private static final ClassLoader JDK = ClassLoader.getPlatformClassLoader();
  private static final Map<Class<?>, List<?>> SAMPLES = Map.of(
    boolean.class,
    List.of(true, false),
    int.class,
    List.of(0, 1, 2, -1, 33, 0x18081, Integer.MIN_VALUE, Integer.MAX_VALUE),
    long.class,
    List.of(0L, -1L, 0x180000001L, Long.MIN_VALUE, Long.MAX_VALUE),
    float.class,
    List.of(0f, -0f, 1.5f, -7e30f, Float.NaN, Float.POSITIVE_INFINITY),
    double.class,
    List.of(0.0, -0.0, 2.5, -7e300, Double.NaN, Double.NEGATIVE_INFINITY),
    String.class,
    Arrays.asList(null, "", "Aa", "BB")
  );

  public static void main(String[] args) throws Exception {
    ClassLoader original = new URLClassLoader(new URL[] { Path.of(args[1]).toUri().toURL() }, JDK);
    Class<?> translated = translating(Path.of(args[2]), original).loadClass(args[0]);
    int calls = 0;
    for (Method method : original.loadClass(args[0]).getMethods()) {
      if (!Modifier.isStatic(method.getModifiers())) continue;
      Method twin = translated.getMethod(method.getName(), method.getParameterTypes());
      for (List<Object> arguments : argumentsFor(method)) {
        String expected = ending(method, arguments);
        String actual = ending(twin, arguments);
        if (!actual.equals(expected)) System.out.println(
          method.getName() + arguments + ": " + actual + ", not " + expected
        );
        calls++;
      }
    }
    System.out.println(calls);
  }

  /** Adds stack-map frames, so that the JVM's own verifier checks each class too. */
  private static ClassLoader translating(Path jar, ClassLoader original) throws Exception {
    DexClasses dex = new DexClasses(new ZipFile(jar.toFile()));
    ClassPath path = new ClassPath(List.of(jar), null);
    return new ClassLoader(JDK) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("dpc.host.")) return Compare.class.getClassLoader().loadClass(name);
        if (!dex.names().contains(name.replace('.', '/'))) throw new ClassNotFoundException(name);
        ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
          @Override
          protected String getCommonSuperClass(String one, String other) {
            boolean isOfD8 = one.contains("$$") || other.contains("$$");
            return isOfD8 ? "java/lang/Object" : super.getCommonSuperClass(one, other);
          }

          @Override
          protected ClassLoader getClassLoader() {
            return original;
          }
        };
        new ClassReader(
          dex.translate(name.replace('.', '/'), path::isInterface, System.out::println)
        ).accept(out, 0);
        byte[] code = out.toByteArray();
        return defineClass(name, code, 0, code.length);
      }
    };
  }

  private static List<List<Object>> argumentsFor(Method method) {
    List<List<Object>> lists = List.of(List.of());
    for (Class<?> type : method.getParameterTypes()) {
      List<List<Object>> longer = new ArrayList<>();
      for (List<Object> start : lists) {
        for (Object sample : SAMPLES.get(type)) {
          longer.add(new ArrayList<>(start));
          longer.get(longer.size() - 1).add(sample);
        }
      }
      lists = longer;
    }
    return lists;
  }

  private static String ending(Method method, List<Object> arguments) throws Exception {
    try {
      return Arrays.deepToString(new Object[] { method.invoke(null, arguments.toArray()) });
    } catch (InvocationTargetException failure) {
      Throwable thrown = failure.getCause();
      return thrown instanceof Error ? thrown.toString() : thrown.getClass().getName();
    }
  }
}

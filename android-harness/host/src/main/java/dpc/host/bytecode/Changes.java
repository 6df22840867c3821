package dpc.host.bytecode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the classes of a build that stock Android does not have, or has with other code. */
public final class Changes {

  /**
   * D8 leaves out dead code, which makes up to 200 classes look changed. So the stock
   * ones are dexed and compared again, unless the build has so many changes that those do not count.
   */
  private static final int MOST_TO_DEX = 600;

  private Changes() {}

  /** The names that it gives have dots. */
  public static List<String> between(List<Path> build, Path stockJar, Dexer dexer)
    throws IOException {
    ClassPath own = new ClassPath(build, null);
    Jar stock = new Jar(stockJar);
    Set<String> names = new TreeSet<>();
    for (int position = 0; position < build.size(); position++) names.addAll(
      own.jar(position).names()
    );
    names.removeIf(name -> isMadeByD8(name) || Marker.isOfJavaLibrary(name));
    dropUnchanged(names, own, stock);
    List<String> doubtful = names.stream().filter(stock::has).toList();
    if (!doubtful.isEmpty() && doubtful.size() <= MOST_TO_DEX) {
      Path dexed = dexer.dex(stockJar, doubtful);
      if (dexed != null) dropUnchanged(names, own, new Jar(dexed));
    }
    return names
      .stream()
      .map(name -> name.replace('/', '.'))
      .toList();
  }

  /** For a lambda, whose body stays where it was written, or to reach a private constructor. */
  static boolean isMadeByD8(String name) {
    return name.contains("$$") || name.endsWith("-IA") || name.endsWith("$-CC");
  }

  private static void dropUnchanged(Set<String> names, ClassPath own, Jar other)
    throws IOException {
    for (String name : List.copyOf(names)) {
      if (!other.has(name)) continue;
      Jar jar = own.jar(own.positionOf(name));
      Map<String, Footprint> methods = methodsOf(jar, name);
      Map<String, Footprint> stock = methodsOf(other, name);
      if (jar.isShrunk()) stock.keySet().retainAll(methods.keySet());
      if (!differ(methods, stock)) names.remove(name);
    }
  }

  /** D8 adds and drops empty class initialisers, so a missing one counts as an empty one. */
  private static boolean differ(Map<String, Footprint> own, Map<String, Footprint> stock) {
    own.putIfAbsent("<clinit>()V", new Footprint());
    stock.putIfAbsent("<clinit>()V", new Footprint());
    return (
      !own.keySet().equals(stock.keySet()) ||
      own
        .keySet()
        .stream()
        .anyMatch(method -> !own.get(method).couldBe(stock.get(method)))
    );
  }

  /** Only those with code that someone wrote. The lambdas of a method count as one. */
  private static Map<String, Footprint> methodsOf(Jar jar, String className) throws IOException {
    Map<String, Footprint> methods = new HashMap<>();
    jar.outline(
      className,
      new ClassVisitor(Opcodes.ASM9) {
        @Override
        public MethodVisitor visitMethod(
          int access,
          String name,
          String descriptor,
          String signature,
          String[] thrown
        ) {
          boolean isLambda = name.startsWith("lambda$");
          if (
            !isLambda && (access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT)) != 0
          ) return null;
          String key = isLambda ? "lambda " + name.split("\\$")[1] : name + descriptor;
          return methods.computeIfAbsent(key, unused -> new Footprint());
        }
      }
    );
    return methods;
  }
}

package dpc.host.bytecode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Finds the services that a user's jars add to stock Android's. Class names are internal. */
public final class AddedServices {

  private static final String SYSTEM_SERVER = "com/android/server/SystemServer";
  private static final String SYSTEM_SERVICE = "com/android/server/SystemService";
  /** How many of the build's new classes may lie between SystemServer and a service. */
  private static final int MOST_HOOKS = 3;

  private final ClassPath stock;
  private final ClassPath all;
  /** It names the services of mainline modules too, which a build has and the stock jar lacks. */
  private final Set<String> knownToStock = new HashSet<>();

  public AddedServices(List<Path> jars, Path stockJar) throws IOException {
    stock = new ClassPath(List.of(stockJar), null);
    all = new ClassPath(jars, stock);
    for (MethodNode method : read(stock, SYSTEM_SERVER).methods) {
      knownToStock.addAll(Starts.mentions(method));
    }
  }

  /**
   * Those that SystemServer starts, itself or through classes that are new too, in the order of
   * the code. Each has the name that it is registered under, which is null for a SystemService.
   */
  public Map<String, String> started() throws IOException, AnalyzerException {
    Map<String, String> services = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    List<String> starters = List.of(SYSTEM_SERVER);
    for (int hooks = 0; hooks <= MOST_HOOKS; hooks++) {
      List<String> next = new ArrayList<>();
      for (String starter : starters) {
        for (MethodNode method : read(all, starter).methods) {
          for (String name : Starts.mentions(method)) {
            if (!isNew(name) || !seen.add(name)) continue;
            if (isSystemService(name)) services.put(name, null);
            else next.add(name);
          }
          for (Starts.Registration one : Starts.registrations(starter, method)) {
            if (isNew(one.type())) services.putIfAbsent(one.type(), one.name());
          }
        }
      }
      starters = next;
    }
    return services;
  }

  /** Every new SystemService in the jar at this position, started or not. */
  public Set<String> in(int position) throws IOException {
    Set<String> services = new LinkedHashSet<>();
    for (String name : all.jar(position).names()) {
      if (isNew(name) && isSystemService(name)) services.add(name);
    }
    return services;
  }

  public boolean has(String name) {
    return all.positionOf(name) >= 0;
  }

  private boolean isNew(String name) {
    return !knownToStock.contains(name) && has(name) && stock.positionOf(name) < 0;
  }

  private boolean isSystemService(String name) throws IOException {
    if ((all.headerOf(name).access() & Opcodes.ACC_ABSTRACT) != 0) return false;
    String type = name;
    // A damaged jar may have a class that extends itself.
    for (Set<String> seen = new HashSet<>(); type != null && has(type) && seen.add(type); ) {
      type = all.headerOf(type).parent();
      if (SYSTEM_SERVICE.equals(type)) return true;
    }
    return false;
  }

  private static ClassNode read(ClassPath jars, String name) throws IOException {
    ClassNode type = new ClassNode();
    byte[] code = jars.read(name);
    if (code != null) new ClassReader(code).accept(type, ClassReader.SKIP_DEBUG);
    return type;
  }
}

package dpc.host.bytecode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds a build to {@code keep.pro}, which names what the host needs R8 to leave in place. */
public final class KeepRules {

  private static final Pattern RULE = Pattern.compile("(?m)^-keep class ([\\w.$]+) \\{(.*)}");
  private static final Pattern MEMBER = Pattern.compile("(<init>|\\w+)(?:\\(\\.\\.\\.\\))?;");
  /** Shrinking removes a few private methods in a hundred, and inlining most of them. */
  private static final double MOST_REMOVED_BY_SHRINKING = 0.25;

  /** Each member as CLASS#NAME. */
  private final Set<String> needed = new LinkedHashSet<>();
  private final Set<String> lacking = new LinkedHashSet<>();
  private int privateMethods;
  private int removedMethods;

  public KeepRules(Path rules, List<Path> build, Path stockJar) throws IOException {
    ClassPath own = new ClassPath(build, null);
    Jar stock = new Jar(stockJar);
    for (var rule : read(rules).entrySet()) {
      String name = rule.getKey();
      // The rules are for several releases.
      if (!stock.has(name)) continue;
      Jar jar = own.positionOf(name) < 0 ? null : own.jar(own.positionOf(name));
      if (jar != null && !jar.isShrunk()) continue;
      ClassNode before = outline(stock, name);
      Set<String> had = membersOf(before);
      Set<String> has = jar == null ? Set.of() : membersOf(outline(jar, name));
      if (jar != null) countRemoved(before, has);
      for (String member : rule.getValue()) {
        if (!had.contains(member)) continue;
        String key = name.replace('/', '.') + "#" + member;
        needed.add(key);
        if (!has.contains(member)) lacking.add(key);
      }
    }
  }

  /** Whether R8 has inlined and merged code, and not only left out what nothing uses. */
  public boolean isOptimised() {
    return removedMethods > privateMethods * MOST_REMOVED_BY_SHRINKING;
  }

  public Set<String> needed() {
    return needed;
  }

  /** Empty unless the build is optimised, since a member that is only gone has left no copies. */
  public Set<String> lacking() {
    return isOptimised() ? lacking : Set.of();
  }

  private void countRemoved(ClassNode before, Set<String> has) {
    for (MethodNode method : before.methods) {
      int kind = method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC);
      if (kind != Opcodes.ACC_PRIVATE) continue;
      privateMethods++;
      if (!has.contains(method.name)) removedMethods++;
    }
  }

  /** By internal name, the members that the rules name. */
  private static Map<String, Set<String>> read(Path rules) throws IOException {
    Map<String, Set<String>> classes = new LinkedHashMap<>();
    for (Matcher rule = RULE.matcher(Files.readString(rules)); rule.find(); ) {
      Set<String> members = classes.computeIfAbsent(rule.group(1).replace('.', '/'), unused ->
        new LinkedHashSet<>()
      );
      MEMBER.matcher(rule.group(2))
        .results()
        .forEach(member -> members.add(member.group(1)));
    }
    return classes;
  }

  private static ClassNode outline(Jar jar, String name) throws IOException {
    ClassNode type = new ClassNode();
    jar.outline(name, type);
    return type;
  }

  private static Set<String> membersOf(ClassNode type) {
    Set<String> names = new HashSet<>();
    type.fields.forEach(field -> names.add(field.name));
    type.methods.forEach(method -> names.add(method.name));
    return names;
  }
}

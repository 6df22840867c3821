package dpc.host.guest.sweep;

import dpc.host.kernel.Kernel;
import dpc.host.kernel.Witness;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * What a method may compare a value with. Translated dex keeps constants in registers, far from
 * their use, so all of a method's count, as long as it compares anything.
 */
final class Constants {

  private static final Pattern PART_COMPARISON = Pattern.compile(
    "startsWith|endsWith|contains|indexOf|regionMatches"
  );
  private static final Pattern COMPARISON = Pattern.compile(
    PART_COMPARISON +
      "|equals\\w*|contentEquals|contains\\w*|matche[rs]|compareTo\\w*|binarySearch|anyMatch|areEqual"
  );
  private static final Pattern BUNDLE = Pattern.compile("android/os/(Base|Persistable)?Bundle");
  private static final Pattern WORD = Pattern.compile("[\\w.-]+");
  private static final Map<Witness.Reading, Set<String>> VALUES = new HashMap<>();

  private Constants() {}

  /** The values to try for a property. */
  static Set<String> comparedWith(Witness.Reading reading) {
    return VALUES.computeIfAbsent(reading, Constants::valuesFor);
  }

  /** Whether the build has added the reading of this property. */
  static boolean isOwn(Witness.Reading reading) {
    return reading
      .readers()
      .stream()
      .anyMatch(reader -> isAdded(reader.getClassName().replace('.', '/'), reading.property()));
  }

  /** Whether the build has put this text into the class of this internal name. */
  static boolean isAdded(String className, String text) {
    return (
      Stock.lacks(className, text) &&
      Code.methodsOf(className)
        .stream()
        .anyMatch(method -> texts(method).contains(text))
    );
  }

  static boolean comparesText(MethodNode method) {
    return calls(method, call -> COMPARISON.matcher(call.name).matches());
  }

  static boolean comparesParts(MethodNode method) {
    return calls(
      method,
      call -> call.owner.equals("java/lang/String") && PART_COMPARISON.matcher(call.name).matches()
    );
  }

  static boolean readsProperty(MethodInsnNode call) {
    return call.owner.equals("android/os/SystemProperties") && call.name.startsWith("get");
  }

  /** Whether it could be a key or a mode, and not a message. */
  static boolean isWord(String text) {
    return WORD.matcher(text).matches();
  }

  static Set<String> texts(MethodNode method) {
    Set<String> texts = new LinkedHashSet<>();
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof LdcInsnNode load && load.cst instanceof String text) texts.add(text);
    }
    return texts;
  }

  static List<String> words(MethodNode method) {
    return comparesText(method) ? wordsIn(method) : List.of();
  }

  /** What it may look up in a bundle. */
  static List<String> keys(MethodNode method) {
    boolean looksUp = calls(
      method,
      call -> BUNDLE.matcher(call.owner).matches() && call.name.matches("get.*|containsKey")
    );
    return looksUp ? wordsIn(method) : List.of();
  }

  /** The same for an object of this class, by its internal name. */
  static List<String> keysIn(String owner, MethodNode method) {
    boolean looksUp = calls(
      method,
      call -> call.owner.equals(owner) && call.name.matches("(get|opt|has|containsKey).*")
    );
    return looksUp ? wordsIn(method) : List.of();
  }

  /** A method that reads properties may read the one that its caller names. */
  static List<String> seededProperties(MethodNode method) {
    if (!calls(method, Constants::readsProperty)) return List.of();
    return Kernel.PROPERTIES.keySet()
      .stream()
      .filter(name -> Kernel.SEEDS.containsValue(Kernel.PROPERTIES.get(name)))
      .sorted()
      .toList();
  }

  /** With the neighbours of each, if the method asks which of two numbers is greater. */
  static Set<Integer> numbers(MethodNode method) {
    Set<Integer> numbers = new LinkedHashSet<>();
    boolean orders = false;
    for (AbstractInsnNode step : method.instructions) {
      int opcode = step.getOpcode();
      orders |=
        (opcode >= Opcodes.IF_ICMPLT && opcode <= Opcodes.IF_ICMPLE) || opcode == Opcodes.LCMP;
      if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) numbers.add(
        opcode - Opcodes.ICONST_0
      );
      if (step instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) numbers.add(push.operand);
      if (
        step instanceof LdcInsnNode load &&
        (load.cst instanceof Integer || load.cst instanceof Long)
      ) {
        numbers.add(((Number) load.cst).intValue());
      }
    }
    if (orders) for (int bound : List.copyOf(numbers))
      numbers.addAll(List.of(bound + 1, bound - 1));
    numbers.addAll(cases(method));
    return numbers;
  }

  /** The keys of its switch statements. */
  static Set<Integer> cases(MethodNode method) {
    Set<Integer> keys = new LinkedHashSet<>();
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof LookupSwitchInsnNode lookup) keys.addAll(lookup.keys);
      if (!(step instanceof TableSwitchInsnNode table)) continue;
      for (int index = 0; index < table.labels.size(); index++) {
        if (table.labels.get(index) != table.dflt) keys.add(table.min + index);
      }
    }
    return keys;
  }

  /** The values to try for a property that these methods read, by the name of its getter. */
  static Set<String> valuesFor(String getter, List<MethodNode> readers) {
    Set<String> values = new LinkedHashSet<>(List.of("1", "0"));
    if (getter.matches("(?i).*boolean")) return values;
    boolean isText = !getter.matches("(?i).*(int|long)");
    if (isText) values.addAll(List.of("true", "false"));
    for (MethodNode method : readers) {
      if (isText) values.addAll(words(method));
      else numbers(method).forEach(number -> values.add(number.toString()));
    }
    return values;
  }

  private static Set<String> valuesFor(Witness.Reading reading) {
    List<MethodNode> readers = new ArrayList<>();
    for (StackTraceElement reader : reading.readers()) {
      String name = reader.getMethodName();
      if (name.equals("onTransact") && reader.getClassName().endsWith("$Stub")) continue;
      for (MethodNode method : Code.methodsOf(reader.getClassName())) {
        if (method.name.equals(name)) readers.add(method);
      }
    }
    Set<String> values = valuesFor(reading.getter(), readers);
    values.remove(reading.property());
    return values;
  }

  private static List<String> wordsIn(MethodNode method) {
    return texts(method).stream().filter(Constants::isWord).toList();
  }

  private static boolean calls(MethodNode method, Predicate<MethodInsnNode> isWanted) {
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof MethodInsnNode call && isWanted.test(call)) return true;
    }
    return false;
  }
}

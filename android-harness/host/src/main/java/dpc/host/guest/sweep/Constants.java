package dpc.host.guest.sweep;

import dpc.host.kernel.Witness;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

  private static final String COMPARISON =
    "equals\\w*|contentEquals|startsWith|endsWith|contains\\w*|indexOf|matche[rs]|regionMatches|compareTo\\w*|binarySearch|anyMatch|areEqual";
  private static final Map<Witness.Reading, Set<String>> VALUES = new HashMap<>();

  private Constants() {}

  /** The values to try for a property. */
  static Set<String> comparedWith(Witness.Reading reading) {
    return VALUES.computeIfAbsent(reading, Constants::valuesFor);
  }

  static boolean comparesText(MethodNode method) {
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof MethodInsnNode call && call.name.matches(COMPARISON)) return true;
    }
    return false;
  }

  static Set<String> texts(MethodNode method) {
    Set<String> texts = new LinkedHashSet<>();
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof LdcInsnNode load && load.cst instanceof String text) texts.add(text);
    }
    return texts;
  }

  /** Those that could be a key or a mode, and not a message. */
  static List<String> words(MethodNode method) {
    if (!comparesText(method)) return List.of();
    return texts(method)
      .stream()
      .filter(text -> text.matches("[\\w.-]+"))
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

  private static Set<String> valuesFor(Witness.Reading reading) {
    Set<String> values = new LinkedHashSet<>(List.of("1", "0"));
    if (reading.getter().endsWith("boolean")) return values;
    boolean isText = !reading.getter().matches(".*(int|long)");
    if (isText) values.addAll(List.of("true", "false"));
    for (StackTraceElement reader : reading.readers()) {
      for (MethodNode method : Code.methodsOf(reader.getClassName())) {
        if (
          !method.name.equals(reader.getMethodName()) ||
          (method.name.equals("onTransact") && reader.getClassName().endsWith("$Stub"))
        ) continue;
        if (isText) values.addAll(words(method));
        else numbers(method).forEach(number -> values.add(number.toString()));
      }
    }
    values.remove(reading.property());
    return values;
  }
}

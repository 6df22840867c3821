package dpc.host.guest.sweep;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the properties that a build's own code reads once, and keeps in a field. */
final class BootSwitches {

  private BootSwitches() {}

  /** The values to try, by property, for a field that this method reads. */
  static Map<String, Set<String>> behind(FieldInsnNode field, MethodNode reader) {
    Map<String, Set<String>> switches = new HashMap<>();
    for (MethodNode writer : Code.methodsOf(field.owner)) {
      String property = null;
      String getter = null;
      for (AbstractInsnNode step : writer.instructions) {
        if (step instanceof LdcInsnNode load && getter == null && isProperty(load.cst)) {
          property = (String) load.cst;
        } else if (step instanceof MethodInsnNode call && Constants.readsProperty(call)) {
          getter = call.name;
        } else if (step instanceof FieldInsnNode put && isPut(put)) {
          boolean isKept = property != null && getter != null && put.name.equals(field.name);
          if (isKept && Stock.lacks(field.owner, property)) {
            switches.put(property, Constants.valuesFor(getter, List.of(reader, writer)));
          }
          if (getter != null) property = null;
          getter = null;
        }
      }
    }
    return switches;
  }

  private static boolean isProperty(Object constant) {
    return constant instanceof String text && text.matches("[a-z]\\w*(\\.[\\w-]+)+");
  }

  private static boolean isPut(FieldInsnNode access) {
    return access.getOpcode() == Opcodes.PUTSTATIC || access.getOpcode() == Opcodes.PUTFIELD;
  }
}

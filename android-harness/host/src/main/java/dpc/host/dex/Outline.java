package dpc.host.dex;

import com.android.tools.smali.dexlib2.iface.ClassDef;
import com.android.tools.smali.dexlib2.iface.Field;
import com.android.tools.smali.dexlib2.iface.Method;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.ReferenceInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.SwitchElement;
import com.android.tools.smali.dexlib2.iface.instruction.SwitchPayload;
import com.android.tools.smali.dexlib2.iface.instruction.WideLiteralInstruction;
import com.android.tools.smali.dexlib2.iface.reference.FieldReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodReference;
import com.android.tools.smali.dexlib2.iface.reference.Reference;
import com.android.tools.smali.dexlib2.iface.reference.StringReference;
import com.android.tools.smali.dexlib2.iface.reference.TypeReference;
import java.util.Collections;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Shows a visitor a class's members, calls and constants, far more quickly than translation does. */
final class Outline {

  private static final Set<String> SHOWN = Set.of("const", "invoke", "iget", "iput", "instance");

  private Outline() {}

  static void show(ClassDef type, ClassVisitor out) {
    for (Field field : type.getFields()) {
      out.visitField(field.getAccessFlags(), field.getName(), field.getType(), null, null);
    }
    for (Method method : type.getMethods()) {
      MethodVisitor code = out.visitMethod(
        method.getAccessFlags(),
        method.getName(),
        Constants.descriptorOf(method),
        null,
        null
      );
      if (code == null || method.getImplementation() == null) continue;
      for (Instruction instruction : method.getImplementation().getInstructions())
        show(instruction, code);
    }
  }

  /** A number is shown as a Long with its bits, whatever its type. */
  private static void show(Instruction instruction, MethodVisitor out) {
    String verb = Mnemonic.of(instruction.getOpcode()).verb();
    if (instruction instanceof SwitchPayload payload) {
      int[] keys = payload.getSwitchElements().stream().mapToInt(SwitchElement::getKey).toArray();
      Label nowhere = new Label();
      out.visitLookupSwitchInsn(
        nowhere,
        keys,
        Collections.nCopies(keys.length, nowhere).toArray(Label[]::new)
      );
    }
    if (!SHOWN.contains(verb)) return;
    if (instruction instanceof WideLiteralInstruction literal) {
      out.visitLdcInsn(literal.getWideLiteral());
      return;
    }
    Reference reference = ((ReferenceInstruction) instruction).getReference();
    if (reference instanceof StringReference text) out.visitLdcInsn(text.getString());
    if (reference instanceof FieldReference field) {
      out.visitFieldInsn(Opcodes.GETFIELD, null, field.getName(), null);
    }
    if (reference instanceof TypeReference type && verb.equals("instance")) {
      out.visitTypeInsn(Opcodes.INSTANCEOF, Constants.nameOf(type.getType()));
    }
    if (reference instanceof MethodReference called) {
      out.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Constants.nameOf(called.getDefiningClass()),
        called.getName(),
        null,
        false
      );
    }
  }
}

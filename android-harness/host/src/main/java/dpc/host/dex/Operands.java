package dpc.host.dex;

import com.android.tools.smali.dexlib2.iface.instruction.FiveRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.OneRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.ReferenceInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.RegisterRangeInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.ThreeRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.TwoRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.reference.Reference;
import com.android.tools.smali.dexlib2.iface.reference.TypeReference;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/** An instruction's operands, under the letters that the dex format gives them. */
final class Operands {

  private Operands() {}

  static int a(Instruction instruction) {
    return ((OneRegisterInstruction) instruction).getRegisterA();
  }

  static int b(Instruction instruction) {
    return ((TwoRegisterInstruction) instruction).getRegisterB();
  }

  static int c(Instruction instruction) {
    return ((ThreeRegisterInstruction) instruction).getRegisterC();
  }

  /** A long or a double takes two. */
  static int[] list(Instruction instruction) {
    if (instruction instanceof RegisterRangeInstruction range) {
      int first = range.getStartRegister();
      return IntStream.range(first, first + range.getRegisterCount()).toArray();
    }
    FiveRegisterInstruction five = (FiveRegisterInstruction) instruction;
    int[] all = {
      five.getRegisterC(),
      five.getRegisterD(),
      five.getRegisterE(),
      five.getRegisterF(),
      five.getRegisterG(),
    };
    return Arrays.copyOf(all, five.getRegisterCount());
  }

  static Reference reference(Instruction instruction) {
    return ((ReferenceInstruction) instruction).getReference();
  }

  static Type type(Instruction instruction) {
    return Type.getType(((TypeReference) reference(instruction)).getType());
  }
}

package dpc.host.dex;

import static dpc.host.dex.Operands.a;
import static dpc.host.dex.Operands.b;

import com.android.tools.smali.dexlib2.Opcode;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.SwitchElement;
import com.android.tools.smali.dexlib2.iface.instruction.SwitchPayload;
import com.android.tools.smali.dexlib2.iface.instruction.TwoRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.WideLiteralInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.formats.ArrayPayload;
import com.android.tools.smali.dexlib2.iface.reference.FieldReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodHandleReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodProtoReference;
import com.android.tools.smali.dexlib2.iface.reference.StringReference;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What each instruction of a method means, said once for the analysis and for the writer. */
record Instructions(Flow flow, Calls calls, Type returned) implements Opcodes {
  /** In the order of the JVM's opcodes. */
  private static final List<String> CONDITIONS = List.of("eq", "ne", "lt", "ge", "gt", "le");

  void translate(int position, Registers registers, MethodVisitor out) {
    Instruction it = flow.at(position);
    if (it.getOpcode().odexOnly()) throw new Untranslatable("it has been quickened for one device");
    Mnemonic words = Mnemonic.of(it.getOpcode());
    ArrayAccess arrays = new ArrayAccess(registers, out);
    switch (words.verb()) {
      case "nop" -> {
      }
      case "move" -> {
        // A result has been stored by the instruction that made it.
        if (words.noun().equals("exception")) registers.store(a(it), Type.getType(Throwable.class));
        else if (!words.noun().equals("result")) registers.copy(a(it), b(it));
      }
      case "const" -> constant(it, registers, out);
      case "return" -> {
        if (returned.getSort() != Type.VOID) registers.load(a(it), Kind.of(returned));
        out.visitInsn(returned.getOpcode(IRETURN));
      }
      case "throw", "monitor" -> {
        registers.load(a(it), Kind.REFERENCE);
        out.visitInsn(
          words.verb().equals("throw")
            ? ATHROW
            : words.noun().equals("enter")
              ? MONITORENTER
              : MONITOREXIT
        );
      }
      case "check" -> {
        registers.load(a(it), Kind.REFERENCE);
        out.visitTypeInsn(CHECKCAST, Operands.type(it).getInternalName());
        registers.store(a(it), Operands.type(it));
      }
      case "instance", "array" -> {
        registers.load(b(it), Kind.REFERENCE);
        if (words.verb().equals("array")) out.visitInsn(ARRAYLENGTH);
        else out.visitTypeInsn(INSTANCEOF, Operands.type(it).getInternalName());
        registers.store(a(it), Type.INT_TYPE);
      }
      case "new" -> {
        if (words.noun().equals("array")) {
          arrays.make(it);
        } else {
          out.visitTypeInsn(NEW, Operands.type(it).getInternalName());
          registers.store(a(it), Operands.type(it));
        }
      }
      case "filled" -> {
        arrays.makeFilled(it);
        keepResult(position, Operands.type(it), registers, out);
      }
      case "fill" -> arrays.fill(it, (ArrayPayload) flow.at(flow.targetOf(position)));
      case "aget" -> arrays.get(it);
      case "aput" -> arrays.put(it);
      case "iget", "iput", "sget", "sput" -> field(it, words.verb(), registers, out);
      case "invoke" -> keepResult(position, calls.translate(it, registers, out), registers, out);
      case "goto" -> out.visitJumpInsn(GOTO, registers.jumpTo(flow.targetOf(position)));
      case "if" -> branch(position, words.noun(), registers, out);
      case "packed", "sparse" -> choose(position, registers, out);
      default -> Arithmetic.translate(it, registers, out);
    }
  }

  private void constant(Instruction it, Registers registers, MethodVisitor out) {
    if (it instanceof WideLiteralInstruction literal) {
      registers.set(a(it), new Value(null, literal.getWideLiteral()));
    } else if (Operands.reference(it) instanceof StringReference text) {
      registers.set(a(it), new Value("Ljava/lang/String;", text.getString()));
    } else if (Operands.reference(it) instanceof MethodHandleReference handle) {
      out.visitLdcInsn(Constants.handleOf(handle, calls.isInterface()));
      registers.store(a(it), Type.getType(MethodHandle.class));
    } else if (Operands.reference(it) instanceof MethodProtoReference proto) {
      out.visitLdcInsn(Type.getType(Constants.descriptorOf(proto)));
      registers.store(a(it), Type.getType(MethodType.class));
    } else {
      // A class that is missing fails here, and not where the constant is read.
      out.visitLdcInsn(Operands.type(it));
      out.visitInsn(POP);
      registers.set(a(it), new Value("Ljava/lang/Class;", Operands.type(it)));
    }
  }

  private static void field(Instruction it, String verb, Registers registers, MethodVisitor out) {
    FieldReference field = (FieldReference) Operands.reference(it);
    Type type = Type.getType(field.getType());
    boolean isStatic = verb.startsWith("s");
    boolean isPut = verb.endsWith("put");
    if (!isStatic) registers.load(b(it), Kind.REFERENCE);
    if (isPut) registers.load(a(it), Kind.of(type));
    int opcode = isStatic ? (isPut ? PUTSTATIC : GETSTATIC) : isPut ? PUTFIELD : GETFIELD;
    out.visitFieldInsn(
      opcode,
      Constants.nameOf(field.getDefiningClass()),
      field.getName(),
      field.getType()
    );
    if (!isPut) registers.store(a(it), type);
  }

  private void keepResult(int position, Type type, Registers registers, MethodVisitor out) {
    Instruction next = flow.at(position + 1);
    if (next.getOpcode().name.startsWith("move-result")) registers.store(a(next), type);
    else if (type.getSize() > 0) out.visitInsn(type.getSize() == 1 ? POP : POP2);
  }

  private void branch(int position, String noun, Registers registers, MethodVisitor out) {
    Instruction it = flow.at(position);
    int condition = CONDITIONS.indexOf(noun.substring(0, 2));
    boolean hasTwo = it instanceof TwoRegisterInstruction;
    boolean ofReferences =
      registers.peek(a(it)).isReference() || (hasTwo && registers.peek(b(it)).isReference());
    if (ofReferences && condition > 1) throw new Untranslatable("it orders references");
    Kind kind = ofReferences ? Kind.REFERENCE : Kind.INT;
    registers.load(a(it), kind);
    if (hasTwo) registers.load(b(it), kind);
    int ifEqual = ofReferences ? (hasTwo ? IF_ACMPEQ : IFNULL) : hasTwo ? IF_ICMPEQ : IFEQ;
    out.visitJumpInsn(ifEqual + condition, registers.jumpTo(flow.targetOf(position)));
  }

  private void choose(int position, Registers registers, MethodVisitor out) {
    List<? extends SwitchElement> cases = (
      (SwitchPayload) flow.at(flow.targetOf(position))
    ).getSwitchElements();
    int[] keys = cases.stream().mapToInt(SwitchElement::getKey).toArray();
    Label[] targets = cases
      .stream()
      .map(one -> registers.jumpTo(flow.from(position, one.getOffset())))
      .toArray(Label[]::new);
    Label otherwise = registers.jumpTo(position + 1);
    registers.load(a(flow.at(position)), Kind.INT);
    if (flow.is(position, Opcode.PACKED_SWITCH) && keys.length > 0) {
      out.visitTableSwitchInsn(keys[0], keys[keys.length - 1], otherwise, targets);
    } else {
      out.visitLookupSwitchInsn(otherwise, keys, targets);
    }
  }
}

package dpc.host.dex;

import static dpc.host.dex.Operands.a;
import static dpc.host.dex.Operands.b;
import static dpc.host.dex.Operands.c;

import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.formats.ArrayPayload;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Dex has one instruction for arrays of int and float, and one for long and double; a JVM has four. */
record ArrayAccess(Registers registers, MethodVisitor out) implements Opcodes {
  void make(Instruction it) {
    registers.load(b(it), Kind.INT);
    allocate(Operands.type(it));
    registers.store(a(it), Operands.type(it));
  }

  /** Leaves the array on the stack. */
  void makeFilled(Instruction it) {
    int[] elements = Operands.list(it);
    Kind.pushInt(out, elements.length);
    Type element = allocate(Operands.type(it));
    for (int index = 0; index < elements.length; index++) {
      out.visitInsn(DUP);
      Kind.pushInt(out, index);
      registers.load(elements[index], Kind.of(element));
      out.visitInsn(element.getOpcode(IASTORE));
    }
  }

  void fill(Instruction it, ArrayPayload payload) {
    if (throwsForNull(a(it))) return;
    Type element = elementOf(a(it), it);
    registers.load(a(it), Kind.REFERENCE);
    int index = 0;
    for (Number bits : payload.getArrayElements()) {
      out.visitInsn(DUP);
      Kind.pushInt(out, index++);
      Kind.of(element).push(out, bits.longValue());
      out.visitInsn(element.getOpcode(IASTORE));
    }
    out.visitInsn(POP);
  }

  void get(Instruction it) {
    if (throwsForNull(b(it))) {
      registers.set(a(it), Value.ZERO);
      return;
    }
    Type element = elementOf(b(it), it);
    registers.load(b(it), Kind.REFERENCE);
    registers.load(c(it), Kind.INT);
    out.visitInsn(element.getOpcode(IALOAD));
    registers.store(a(it), element);
  }

  void put(Instruction it) {
    if (throwsForNull(b(it))) return;
    Type element = elementOf(b(it), it);
    registers.load(b(it), Kind.REFERENCE);
    registers.load(c(it), Kind.INT);
    registers.load(a(it), Kind.of(element));
    out.visitInsn(element.getOpcode(IASTORE));
  }

  /** An array that is null on every path has no type. */
  private boolean throwsForNull(int array) {
    if (!registers.peek(array).equals(Value.ZERO)) return false;
    out.visitInsn(ACONST_NULL);
    out.visitInsn(ARRAYLENGTH);
    out.visitInsn(POP);
    return true;
  }

  private Type elementOf(int array, Instruction it) {
    String type = registers.peek(array).type();
    if (type != null && type.startsWith("[")) return Type.getType(type.substring(1));
    if (Mnemonic.of(it.getOpcode()).noun().equals("object")) return Kind.REFERENCE.type;
    throw new Untranslatable("it uses an array whose type is not known");
  }

  /** Gives the type of its elements. */
  private Type allocate(Type array) {
    Type element = Type.getType(array.getDescriptor().substring(1));
    if (element.getSort() >= Type.ARRAY) out.visitTypeInsn(ANEWARRAY, element.getInternalName());
    else out.visitIntInsn(NEWARRAY, T_BOOLEAN + "ZCFDBSIJ".indexOf(element.getDescriptor()));
    return element;
  }
}

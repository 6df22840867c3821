package dpc.host.dex;

import com.android.tools.smali.dexlib2.iface.ClassDef;
import com.android.tools.smali.dexlib2.iface.instruction.DualReferenceInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.reference.CallSiteReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodProtoReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodReference;
import java.util.function.Predicate;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The calls of one class. A JVM must be told whether a method's owner is an interface; dex is not. */
record Calls(ClassDef caller, Predicate<String> isInterface) implements Opcodes {
  /** Leaves the result on the stack, and gives its type. */
  Type translate(Instruction it, Registers registers, MethodVisitor out) {
    String way = Mnemonic.of(it.getOpcode()).noun();
    if (way.equals("custom")) return translateCustom(it, registers, out);
    MethodReference method = (MethodReference) Operands.reference(it);
    String descriptor =
      it instanceof DualReferenceInstruction polymorphic
        ? Constants.descriptorOf((MethodProtoReference) polymorphic.getReference2())
        : Constants.descriptorOf(method);
    loadArguments(it, descriptor, !way.equals("static"), registers);
    String owner = Constants.nameOf(method.getDefiningClass());
    int opcode = switch (way) {
      case "static" -> INVOKESTATIC;
      case "interface" -> INVOKEINTERFACE;
      case "direct", "super" -> INVOKESPECIAL;
      default -> INVOKEVIRTUAL;
    };
    boolean mayBeEither =
      opcode == INVOKESTATIC || (opcode == INVOKESPECIAL && !method.getName().equals("<init>"));
    boolean ofInterface = mayBeEither ? isInterface.test(owner) : opcode == INVOKEINTERFACE;
    // Android looks in the superclass whichever class is named, even if it is the caller's own.
    if (way.equals("super") && !ofInterface) owner = Constants.nameOf(caller.getSuperclass());
    out.visitMethodInsn(opcode, owner, method.getName(), descriptor, ofInterface);
    return Type.getReturnType(descriptor);
  }

  private Type translateCustom(Instruction it, Registers registers, MethodVisitor out) {
    CallSiteReference site = (CallSiteReference) Operands.reference(it);
    String descriptor = Constants.descriptorOf(site.getMethodProto());
    loadArguments(it, descriptor, false, registers);
    out.visitInvokeDynamicInsn(
      site.getMethodName(),
      descriptor,
      Constants.handleOf(site.getMethodHandle(), isInterface),
      site
        .getExtraArguments()
        .stream()
        .map(value -> Constants.of(value, isInterface))
        .toArray()
    );
    return Type.getReturnType(descriptor);
  }

  private static void loadArguments(
    Instruction it,
    String descriptor,
    boolean hasReceiver,
    Registers registers
  ) {
    int[] arguments = Operands.list(it);
    int next = 0;
    if (hasReceiver) registers.load(arguments[next++], Kind.REFERENCE);
    for (Type type : Type.getArgumentTypes(descriptor)) {
      registers.load(arguments[next], Kind.of(type));
      next += type.getSize();
    }
  }
}

package dpc.host.bytecode;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes calls into the guest runtime. Their arguments come in an array, any receiver first. */
public final class Forwarder {

  static final String NATIVES = "dpc/host/guest/natives/Natives";
  static final String STAND_INS = "dpc/host/guest/standin/StandIns";
  static final String JDK_CALLS = "dpc/host/guest/natives/JdkCalls";
  /** The most that forwarding puts on the operand stack. */
  static final int STACK = 8;

  private static final String HOOKS = "dpc/host/guest/natives/Hooks";
  private static final MethodType CALL = MethodType.methodType(
    Object.class,
    String.class,
    String.class,
    Class.class,
    Object[].class
  );
  private static final Handle LINK = new Handle(
    Opcodes.H_INVOKESTATIC,
    Type.getInternalName(Forwarder.class),
    "link",
    MethodType.methodType(
      CallSite.class,
      MethodHandles.Lookup.class,
      String.class,
      MethodType.class,
      String.class,
      String.class,
      String.class
    ).toMethodDescriptorString(),
    false
  );
  /** By {@link Type#getSort()}. */
  private static final String[] BOXES = {
    "Void",
    "Boolean",
    "Character",
    "Byte",
    "Short",
    "Integer",
    "Float",
    "Long",
    "Double",
  };

  /** A method, with its class's simple name. */
  record Member(String owner, String name, String descriptor, boolean isStatic) {
    static Member of(String internalName, String name, String descriptor, boolean isStatic) {
      String owner = internalName.substring(internalName.lastIndexOf('/') + 1);
      return new Member(owner, name, descriptor, isStatic);
    }

    String key() {
      return owner + "#" + name;
    }

    String descriptorWithReceiver() {
      return isStatic ? descriptor : "(Ljava/lang/Object;" + descriptor.substring(1);
    }
  }

  private Forwarder() {}

  /** Binds a diverted call to the copy of its handler in the calling process. */
  public static CallSite link(
    MethodHandles.Lookup caller,
    String unused,
    MethodType type,
    String handler,
    String owner,
    String name
  ) throws ReflectiveOperationException {
    Class<?> target = caller.lookupClass().getClassLoader().loadClass(handler.replace('/', '.'));
    MethodHandle call = MethodHandles.publicLookup().findStatic(target, "call", CALL);
    MethodHandle bound = MethodHandles.insertArguments(call, 0, owner, name, type.returnType());
    return new ConstantCallSite(
      bound.asCollector(Object[].class, type.parameterCount()).asType(type)
    );
  }

  /** Writes a whole method body that returns what the handler's {@code call} does. */
  static void writeBody(MethodVisitor out, Member member, String handler) {
    Type returned = Type.getReturnType(member.descriptor());
    out.visitLdcInsn(member.owner());
    out.visitLdcInsn(member.name());
    if (isPrimitive(returned)) {
      out.visitFieldInsn(Opcodes.GETSTATIC, boxOf(returned), "TYPE", "Ljava/lang/Class;");
    } else {
      out.visitLdcInsn(returned);
    }
    int locals = pushArguments(out, member);
    out.visitMethodInsn(
      Opcodes.INVOKESTATIC,
      handler,
      "call",
      CALL.toMethodDescriptorString(),
      false
    );
    if (!isPrimitive(returned)) {
      out.visitTypeInsn(Opcodes.CHECKCAST, returned.getInternalName());
    } else if (returned.getSort() != Type.VOID) {
      out.visitTypeInsn(Opcodes.CHECKCAST, boxOf(returned));
      String unbox = returned.getClassName() + "Value";
      out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, boxOf(returned), unbox, "()" + returned, false);
    }
    out.visitInsn(returned.getOpcode(Opcodes.IRETURN));
    out.visitMaxs(STACK, locals);
  }

  static void writeHook(MethodVisitor out, Member member) {
    out.visitLdcInsn(member.key());
    pushArguments(out, member);
    String descriptor = "(Ljava/lang/String;[Ljava/lang/Object;)V";
    out.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "enter", descriptor, false);
  }

  /** Takes the place of an invoke instruction, whose arguments are on the stack. */
  static void divert(MethodVisitor out, Member member, String handler) {
    String descriptor = member.descriptorWithReceiver();
    out.visitInvokeDynamicInsn("call", descriptor, LINK, handler, member.owner(), member.name());
  }

  static void callKernel(MethodVisitor out, String owner, String name, String descriptor) {
    out.visitMethodInsn(Opcodes.INVOKESTATIC, "dpc/host/kernel/" + owner, name, descriptor, false);
  }

  private static int pushArguments(MethodVisitor out, Member member) {
    Type[] types = Type.getArgumentTypes(member.descriptorWithReceiver());
    out.visitIntInsn(Opcodes.SIPUSH, types.length);
    out.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    int slot = 0;
    for (int index = 0; index < types.length; index++) {
      Type type = types[index];
      out.visitInsn(Opcodes.DUP);
      out.visitIntInsn(Opcodes.SIPUSH, index);
      out.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
      if (isPrimitive(type)) {
        String descriptor = "(" + type + ")L" + boxOf(type) + ";";
        out.visitMethodInsn(Opcodes.INVOKESTATIC, boxOf(type), "valueOf", descriptor, false);
      }
      out.visitInsn(Opcodes.AASTORE);
      slot += type.getSize();
    }
    return slot;
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private static String boxOf(Type primitive) {
    return "java/lang/" + BOXES[primitive.getSort()];
  }
}

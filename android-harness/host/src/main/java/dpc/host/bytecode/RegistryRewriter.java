package dpc.host.bytecode;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * SystemServiceRegistry's initialiser loads the class of every manager, only to key a map with it.
 * That is a quarter of all that a process loads, so the classes' names become the keys.
 */
final class RegistryRewriter extends MethodVisitor {

  static final String REGISTRY = "android/app/SystemServiceRegistry";

  private boolean followsName;

  RegistryRewriter(MethodVisitor out) {
    super(Opcodes.ASM9, out);
  }

  /** Each registration begins with the service's name and then its manager's class. */
  @Override
  public void visitLdcInsn(Object value) {
    if (followsName && value instanceof Type manager) {
      super.visitInsn(Opcodes.DUP);
      super.visitLdcInsn(manager.getClassName());
      super.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        "dpc/host/guest/natives/ManagerNames",
        "register",
        "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Class;",
        false
      );
    } else {
      super.visitLdcInsn(value);
    }
    followsName = value instanceof String;
  }

  @Override
  public void visitMethodInsn(
    int opcode,
    String owner,
    String name,
    String descriptor,
    boolean isInterface
  ) {
    followsName = false;
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }
}

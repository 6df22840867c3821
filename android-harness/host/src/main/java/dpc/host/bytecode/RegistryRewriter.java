package dpc.host.bytecode;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * SystemServiceRegistry's initialiser loads the class of every manager, only to key a map with it.
 * That is a quarter of all that a process loads, so the classes' names become the keys.
 */
final class RegistryRewriter extends MethodNode {

  static final String REGISTRY = "android/app/SystemServiceRegistry";

  private final MethodVisitor out;

  RegistryRewriter(MethodVisitor out) {
    super(Opcodes.ASM9, Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    this.out = out;
  }

  @Override
  public void visitEnd() {
    boolean followsName = false;
    for (AbstractInsnNode instruction : instructions.toArray()) {
      if (instruction instanceof MethodInsnNode) followsName = false;
      if (!(instruction instanceof LdcInsnNode constant)) continue;
      Object value = constant.cst;
      if (value instanceof Type manager) replace(constant, manager, followsName);
      followsName = value instanceof String;
    }
    accept(out);
  }

  /** Each registration begins with the service's name and then its manager's class. */
  private void replace(LdcInsnNode constant, Type manager, boolean followsName) {
    // Code from dex also loads each class ahead of its use, only to see that it is there.
    if (constant.getNext().getOpcode() == Opcodes.POP) {
      constant.cst = manager.getClassName();
    } else if (followsName) {
      instructions.insertBefore(constant, new InsnNode(Opcodes.DUP));
      constant.cst = manager.getClassName();
      instructions.insert(
        constant,
        new MethodInsnNode(
          Opcodes.INVOKESTATIC,
          "dpc/host/guest/natives/ManagerNames",
          "register",
          "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Class;"
        )
      );
    }
  }
}

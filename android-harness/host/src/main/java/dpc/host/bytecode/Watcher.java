package dpc.host.bytecode;

import dpc.host.bytecode.Forwarder.Member;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Adds what lets the rig see inside a method: hooks, flag values and caught errors. */
final class Watcher extends MethodVisitor {

  /** Catch types that can swallow a linkage error, or an exception that wraps one. */
  private static final Set<String> BROAD = Set.of(
    "java/lang/Throwable",
    "java/lang/Error",
    "java/lang/Exception",
    "java/lang/RuntimeException",
    "java/lang/LinkageError",
    "java/lang/NoClassDefFoundError",
    "java/lang/NoSuchMethodError",
    "java/lang/UnsatisfiedLinkError",
    "java/lang/ExceptionInInitializerError",
    "java/lang/ReflectiveOperationException",
    "java/lang/reflect/InvocationTargetException",
    "java/util/concurrent/ExecutionException"
  );

  private final String className;
  private final Member member;
  private final Set<Label> broadHandlers = new HashSet<>();

  Watcher(MethodVisitor out, String className, Member member) {
    super(Opcodes.ASM9, out);
    this.className = className;
    this.member = member;
  }

  @Override
  public void visitCode() {
    super.visitCode();
    boolean ofModem = member.owner().equals(Patches.MODEM) && !member.name().startsWith("<");
    if (ofModem || Patches.WATCHED.contains(member.key())) Forwarder.writeHook(mv, member);
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
    if (type != null && BROAD.contains(type)) broadHandlers.add(handler);
    super.visitTryCatchBlock(start, end, handler, type);
  }

  @Override
  public void visitLabel(Label label) {
    super.visitLabel(label);
    if (!broadHandlers.contains(label)) return;
    super.visitInsn(Opcodes.DUP);
    Forwarder.callKernel(mv, "Faults", "caught", "(Ljava/lang/Throwable;)V");
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == Opcodes.IRETURN && isFlag()) {
      String flags = className.substring(0, className.lastIndexOf('/')).replace('/', '.');
      super.visitInsn(Opcodes.DUP);
      super.visitLdcInsn(
        flags.replaceFirst(".*hidden_from_bootclasspath\\.", "") + "." + member.name()
      );
      Forwarder.callKernel(mv, "Trace", "flag", "(ZLjava/lang/String;)V");
    }
    super.visitInsn(opcode);
  }

  private boolean isFlag() {
    return member.owner().equals("FeatureFlagsImpl") && member.descriptor().equals("()Z");
  }
}

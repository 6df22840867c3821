package dpc.host.bytecode;

import java.util.regex.Pattern;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Puts a switch on each branch of a method. A site is named {@code pkg.Class#method line ordinal
 * kind subject}: its kind is "null" if way 1 means null, and its subject is what was last read.
 */
final class BranchSwitcher extends MethodVisitor {

  private static final Pattern FRAMEWORK = Pattern.compile("(android|com/android)/.*");
  /** Containers, parsers of URIs, transport and logs hold no policy, and are most of what runs. */
  private static final Pattern PLUMBING = Pattern.compile(
    ".*/(util|utils|function|text|graphics|icu|res|protolog|internal/os)/.*|" +
      "android/net/Uri(\\$.*)?|" +
      "android/os/(Parcel|Binder|Handler|Looper|Message|Trace|ThreadLocal|BaseBundle).*|" +
      ".*\\$Stub(\\$Proxy)?|.*(Log|Stats|StatsImpl|Statistics|Reporter|Cache|Snapshot|ListSlice)(\\$.*)?"
  );

  private final String method;
  private final boolean returnsBoolean;
  private boolean hasJustCalled;
  private int line;
  private int ordinal;
  private String subject = "";

  BranchSwitcher(MethodVisitor out, String className, String methodName, String descriptor) {
    super(Opcodes.ASM9, out);
    method = className.replace('/', '.') + "#" + methodName;
    returnsBoolean = descriptor.endsWith(")Z");
  }

  static boolean mayHoldPolicy(String className) {
    return FRAMEWORK.matcher(className).matches() && !PLUMBING.matcher(className).matches();
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    line = number;
    subject = "";
    super.visitLineNumber(number, start);
  }

  @Override
  public void visitMethodInsn(
    int opcode,
    String owner,
    String name,
    String descriptor,
    boolean isInterface
  ) {
    subject = name + "()";
    hasJustCalled = true;
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    subject = name;
    super.visitFieldInsn(opcode, owner, name, descriptor);
  }

  /** A check that hands on another's answer may have no branch before a filter acts on it. */
  @Override
  public void visitInsn(int opcode) {
    if (opcode == Opcodes.IRETURN && returnsBoolean && hasJustCalled) choose("if");
    hasJustCalled = false;
    super.visitInsn(opcode);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (opcode == Opcodes.GOTO || opcode == Opcodes.JSR) {
      super.visitJumpInsn(opcode, target);
      return;
    }
    boolean isNullTest = opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL;
    Label holds = new Label();
    Label known = new Label();
    super.visitJumpInsn(isNullTest ? Opcodes.IFNULL : opcode, holds);
    super.visitInsn(Opcodes.ICONST_0);
    super.visitJumpInsn(Opcodes.GOTO, known);
    super.visitLabel(holds);
    super.visitInsn(Opcodes.ICONST_1);
    super.visitLabel(known);
    choose(isNullTest ? "null" : "if");
    super.visitJumpInsn(opcode == Opcodes.IFNONNULL ? Opcodes.IFEQ : Opcodes.IFNE, target);
  }

  @Override
  public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... cases) {
    choose("switch");
    super.visitTableSwitchInsn(least, most, otherwise, cases);
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
    choose("switch");
    super.visitLookupSwitchInsn(otherwise, keys, cases);
  }

  private void choose(String kind) {
    super.visitLdcInsn(method + " " + line + " " + ordinal++ + " " + kind + " " + subject);
    Forwarder.callKernel(mv, "Branches", "choose", "(ILjava/lang/String;)I");
  }
}

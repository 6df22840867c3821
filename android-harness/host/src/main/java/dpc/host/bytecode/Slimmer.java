package dpc.host.bytecode;

import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Drops what no running code can read, so that each new process has less to parse. */
final class Slimmer extends MethodVisitor {

  Slimmer(MethodVisitor out) {
    super(Opcodes.ASM9, out);
  }

  @Override
  public void visitLocalVariable(
    String name,
    String descriptor,
    String signature,
    Label start,
    Label end,
    int index
  ) {}

  @Override
  public void visitParameter(String name, int access) {}

  @Override
  public AnnotationVisitor visitAnnotation(String descriptor, boolean isVisible) {
    return isVisible ? super.visitAnnotation(descriptor, true) : null;
  }

  @Override
  public AnnotationVisitor visitParameterAnnotation(
    int parameter,
    String descriptor,
    boolean isVisible
  ) {
    return isVisible ? super.visitParameterAnnotation(parameter, descriptor, true) : null;
  }
}

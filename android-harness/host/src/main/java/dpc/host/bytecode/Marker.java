package dpc.host.bytecode;

import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Has each method of a class tell the trace whose code it is: stock Android's, or a build's change. */
final class Marker {

  /** Like the JDK's classes, these are never a build's, and the host's own code uses them. */
  private static final Pattern JAVA_LIBRARY = Pattern.compile(
    "(javax?|libcore|dalvik|org|android/(system|icu|compat)|com/android/(i18n|icu)|com/ibm)/.*"
  );

  private Marker() {}

  static boolean isOfJavaLibrary(String internalName) {
    return JAVA_LIBRARY.matcher(internalName).matches();
  }

  /** Takes a rewritten class, whose native methods have bodies, and the method of Origins to call. */
  static byte[] mark(byte[] code, String hook) {
    ClassReader in = new ClassReader(code);
    if (isOfJavaLibrary(in.getClassName())) return code;
    ClassWriter out = new ClassWriter(in, 0);
    Type type = Type.getObjectType(in.getClassName());
    ClassVisitor marker = new ClassVisitor(Opcodes.ASM9, out) {
      @Override
      public MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        String signature,
        String[] thrown
      ) {
        return new MethodVisitor(
          Opcodes.ASM9,
          super.visitMethod(access, name, descriptor, signature, thrown)
        ) {
          @Override
          public void visitCode() {
            super.visitCode();
            super.visitLdcInsn(type);
            Forwarder.callKernel(mv, "Origins", hook, "(Ljava/lang/Class;)V");
          }
        };
      }
    };
    in.accept(marker, 0);
    return out.toByteArray();
  }
}

package dpc.host.bytecode;

import dpc.host.bytecode.Forwarder.Member;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes a class of Android's, or a probe, fit to run on this JVM. */
final class Rewriter {

  private static final int NEWEST_CLASS_VERSION = 44 + Runtime.version().feature();

  private final Predicate<String> isPhantom;

  Rewriter(Predicate<String> isPhantom) {
    this.isPhantom = isPhantom;
  }

  byte[] rewrite(byte[] code) {
    return rewrite(code, false);
  }

  byte[] rewriteProbe(byte[] code) {
    return rewrite(code, true);
  }

  private byte[] rewrite(byte[] code, boolean isProbe) {
    ClassReader in = new ClassReader(code);
    ClassWriter out = new ClassWriter(in, 0);
    // The JVM runs without the verifier, which is all that reads stack-map frames.
    in.accept(new Members(out, in.getClassName(), isProbe), ClassReader.SKIP_FRAMES);
    return out.toByteArray();
  }

  private final class Members extends ClassVisitor {

    private final String className;
    private final String simpleName;
    private final boolean isProbe;

    Members(ClassVisitor out, String className, boolean isProbe) {
      super(Opcodes.ASM9, out);
      this.className = className;
      this.simpleName = className.substring(className.lastIndexOf('/') + 1);
      this.isProbe = isProbe;
    }

    @Override
    public void visit(
      int version,
      int access,
      String name,
      String signature,
      String parent,
      String[] interfaces
    ) {
      // Newer releases are compiled for a newer JDK than ours.
      int supported = Math.min(version & 0xffff, NEWEST_CLASS_VERSION);
      super.visit(supported, access, name, signature, parent, interfaces);
    }

    @Override
    public FieldVisitor visitField(
      int access,
      String name,
      String descriptor,
      String signature,
      Object value
    ) {
      int kept = Patches.FILLED_NATIVELY.contains(simpleName) ? ~Opcodes.ACC_FINAL : ~0;
      return super.visitField(access & kept, name, descriptor, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      String signature,
      String[] thrown
    ) {
      // There is no native memory to free, and finalizers delay the unloading of a dead process.
      if (name.equals("finalize") && descriptor.equals("()V")) return null;
      int withBody = access & ~Opcodes.ACC_NATIVE;
      MethodVisitor out = super.visitMethod(withBody, name, descriptor, signature, thrown);
      Member member = new Member(simpleName, name, descriptor, (access & Opcodes.ACC_STATIC) != 0);
      if (withBody != access || (!isProbe && Patches.REPLACED.contains(member.key()))) {
        Forwarder.writeBody(out, member, Forwarder.NATIVES);
        return null;
      }
      MethodVisitor calls = new CallRewriter(out, isPhantom, isProbe);
      return isProbe ? calls : new Watcher(calls, className, member);
    }
  }
}

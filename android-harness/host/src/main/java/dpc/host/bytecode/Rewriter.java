package dpc.host.bytecode;

import dpc.host.bytecode.Forwarder.Member;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes a class of Android's, or a probe, fit to run on this JVM. */
final class Rewriter {

  private static final int NEWEST_CLASS_VERSION = 44 + Runtime.version().feature();

  /** Whether this JVM was started for {@code dpc verify}. */
  private static final boolean IS_SWITCHABLE = Boolean.getBoolean("dpc.switchable");

  private final Predicate<String> isPhantom;

  Rewriter(Predicate<String> isPhantom) {
    this.isPhantom = isPhantom;
  }

  byte[] rewrite(byte[] code) {
    try {
      return rewrite(code, false, IS_SWITCHABLE);
    } catch (MethodTooLargeException | ClassTooLargeException noRoomForSwitches) {
      return rewrite(code, false, false);
    }
  }

  byte[] rewriteProbe(byte[] code) {
    return rewrite(code, true, false);
  }

  private byte[] rewrite(byte[] code, boolean isProbe, boolean isSwitchable) {
    ClassReader in = new ClassReader(code);
    // A constant pool of its own leaves out what is dropped, which every process would look up.
    ClassWriter out = new ClassWriter(0);
    String name = in.getClassName();
    boolean hasSwitches = isSwitchable && BranchSwitcher.mayHoldPolicy(name);
    // The JVM runs without the verifier, which is all that reads stack-map frames.
    in.accept(new Members(out, name, isProbe, hasSwitches), ClassReader.SKIP_FRAMES);
    return out.toByteArray();
  }

  private final class Members extends ClassVisitor {

    private final String className;
    private final String simpleName;
    private final boolean isProbe;
    private final boolean hasSwitches;

    Members(ClassVisitor out, String className, boolean isProbe, boolean hasSwitches) {
      super(Opcodes.ASM9, out);
      this.className = className;
      this.simpleName = className.substring(className.lastIndexOf('/') + 1);
      this.isProbe = isProbe;
      this.hasSwitches = hasSwitches;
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
      if (value != null && simpleName.equals(Patches.STATISTICS)) return null;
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
      if (isProbe) return calls;
      if (className.equals(RegistryRewriter.REGISTRY) && name.equals("<clinit>")) {
        calls = new RegistryRewriter(calls);
      }
      MethodVisitor watched = new Watcher(new Slimmer(calls), className, member);
      return hasSwitches && !name.equals("<clinit>")
        ? new BranchSwitcher(watched, className, name, descriptor)
        : watched;
    }
  }
}

package dpc.host.bytecode;

import dpc.host.bytecode.Forwarder.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Generates the classes that take the place of what the host does not have. */
public final class StandInWriter {

  private static final String OBJECT = "java/lang/Object";

  private StandInWriter() {}

  /** A subclass of an interface or abstract class, whose abstract methods go to the guest. */
  public static byte[] subclass(Class<?> type, String name) {
    ClassWriter out = new ClassWriter(0);
    String base = Type.getInternalName(type);
    String parent = type.isInterface() ? OBJECT : base;
    String[] interfaces = type.isInterface() ? new String[] { base } : null;
    out.visit(Opcodes.V11, Opcodes.ACC_PUBLIC, name.replace('.', '/'), null, parent, interfaces);
    Set<String> written = new HashSet<>();
    for (Method method : type.getMethods()) {
      if (!Modifier.isAbstract(method.getModifiers())) continue;
      String descriptor = Type.getMethodDescriptor(method);
      if (!written.add(method.getName() + descriptor)) continue;
      MethodVisitor body = out.visitMethod(
        Opcodes.ACC_PUBLIC,
        method.getName(),
        descriptor,
        null,
        null
      );
      Member member = Member.of(base.replace("$Stub", ""), method.getName(), descriptor, false);
      Forwarder.writeBody(body, member, Forwarder.STAND_INS);
    }
    return out.toByteArray();
  }

  static byte[] emptyClass(String name) {
    ClassWriter out = new ClassWriter(0);
    out.visit(Opcodes.V11, Opcodes.ACC_PUBLIC, name.replace('.', '/'), null, OBJECT, null);
    return out.toByteArray();
  }
}

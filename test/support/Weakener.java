import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes an overlay in which every overload of one method returns a constant. */
public final class Weakener extends ClassVisitor {

  private final String method;
  private final String constant;
  private int weakened;

  private Weakener(ClassVisitor out, String method, String constant) {
    super(Opcodes.ASM9, out);
    this.method = method;
    this.constant = constant;
  }

  /**
   * Takes the framework jar, the overlay to write, a class, a method, and the constant: {@code
   * void}, {@code null}, a boolean, an integer, or a quotation mark followed by a string.
   */
  public static void main(String[] args) throws IOException {
    try {
      String file = args[2].replace('.', '/') + ".class";
      byte[] code = weaken(read(args[0], file), args[3], args[4]);
      try (ZipOutputStream overlay = new ZipOutputStream(Files.newOutputStream(Path.of(args[1])))) {
        ZipEntry entry = new ZipEntry(file);
        entry.setTime(0);
        overlay.putNextEntry(entry);
        overlay.write(code);
      }
    } catch (IllegalArgumentException refused) {
      System.err.println(refused.getMessage());
      System.exit(1);
    }
  }

  @Override
  public MethodVisitor visitMethod(
    int access,
    String name,
    String descriptor,
    String signature,
    String[] thrown
  ) {
    if (!name.equals(method) || (access & Opcodes.ACC_ABSTRACT) != 0) {
      return super.visitMethod(access, name, descriptor, signature, thrown);
    }
    int withBody = access & ~Opcodes.ACC_NATIVE;
    MethodVisitor out = super.visitMethod(withBody, name, descriptor, signature, thrown);
    Type returned = Type.getReturnType(descriptor);
    pushConstant(out, returned);
    out.visitInsn(returned.getOpcode(Opcodes.IRETURN));
    out.visitMaxs(2, Type.getArgumentsAndReturnSizes(descriptor) >> 2);
    weakened++;
    return null;
  }

  private static byte[] read(String jarPath, String file) throws IOException {
    try (ZipFile jar = new ZipFile(jarPath)) {
      ZipEntry entry = jar.getEntry(file);
      if (entry == null) throw new IllegalArgumentException("the jar has no such class");
      try (InputStream in = jar.getInputStream(entry)) {
        return in.readAllBytes();
      }
    }
  }

  private static byte[] weaken(byte[] code, String method, String constant) {
    ClassReader in = new ClassReader(code);
    ClassWriter out = new ClassWriter(in, 0);
    Weakener weakener = new Weakener(out, method, constant);
    in.accept(weakener, 0);
    if (weakener.weakened == 0) throw new IllegalArgumentException("the class has no such method");
    return out.toByteArray();
  }

  private void pushConstant(MethodVisitor out, Type type) {
    boolean isInteger = constant.matches("-?\\d+");
    if (type == Type.VOID_TYPE && constant.equals("void")) return;
    if (type == Type.BOOLEAN_TYPE && constant.matches("true|false")) {
      out.visitLdcInsn(Boolean.valueOf(constant));
    } else if (type == Type.INT_TYPE && isInteger) {
      out.visitLdcInsn(Integer.valueOf(constant));
    } else if (type == Type.LONG_TYPE && isInteger) {
      out.visitLdcInsn(Long.valueOf(constant));
    } else if (type.equals(Type.getType(String.class)) && constant.startsWith("\"")) {
      out.visitLdcInsn(constant.substring(1));
    } else if (type.getSort() >= Type.ARRAY && constant.equals("null")) {
      out.visitInsn(Opcodes.ACONST_NULL);
    } else {
      throw new IllegalArgumentException(
        "it returns " + type.getClassName() + ", which that constant is not"
      );
    }
  }
}

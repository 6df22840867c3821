package dpc.host.bytecode;

import dpc.host.kernel.Statics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Takes the initialisation of an app's class from the JVM, and gives it to {@link Statics}. */
final class StaticsRewriter {

  private static final int OWN = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
  private static final String TAKES_CLASS = "(Ljava/lang/Class;)V";
  /** The most that a guard puts on the operand stack. */
  private static final int STACK = 2;

  private final ClassNode type = new ClassNode();
  private final Set<String> declared = new HashSet<>();

  private StaticsRewriter() {}

  static byte[] rewrite(byte[] code) {
    StaticsRewriter rewriter = new StaticsRewriter();
    new ClassReader(code).accept(rewriter.type, ClassReader.SKIP_FRAMES);
    return rewriter.write();
  }

  private byte[] write() {
    MethodNode initialiser = type.methods
      .stream()
      .filter(method -> method.name.equals("<clinit>"))
      .findAny()
      .orElse(null);
    List<FieldNode> variables = type.fields
      .stream()
      .filter(field -> (field.access & Opcodes.ACC_STATIC) != 0 && !isConstant(field, initialiser))
      .toList();
    for (FieldNode field : type.fields) declared.add(field.name);
    // Without the verifier, even an interface may have a field that is not final.
    for (FieldNode field : variables) field.access &= ~Opcodes.ACC_FINAL;
    type.methods.replaceAll(method -> guarded(method, method == initialiser, initialiser != null));
    if (initialiser != null || !variables.isEmpty()) addWiper(variables);
    if (initialiser == null && !variables.isEmpty()) end(add(Statics.INITIALISER));
    ClassWriter out = new ClassWriter(0);
    type.accept(out);
    return out.toByteArray();
  }

  /** Dex gives a field a first value even if the initialiser then sets it. */
  private static boolean isConstant(FieldNode field, MethodNode initialiser) {
    if (field.value == null || (field.access & Opcodes.ACC_FINAL) == 0) return false;
    if (initialiser == null) return true;
    for (AbstractInsnNode instruction : initialiser.instructions) {
      boolean isWrite = instruction.getOpcode() == Opcodes.PUTSTATIC;
      if (isWrite && ((FieldInsnNode) instruction).name.equals(field.name)) return false;
    }
    return true;
  }

  private MethodNode guarded(MethodNode method, boolean isInitialiser, boolean hasInitialiser) {
    MethodNode copy = new MethodNode(
      isInitialiser ? OWN : method.access,
      isInitialiser ? Statics.INITIALISER : method.name,
      method.desc,
      method.signature,
      method.exceptions.toArray(String[]::new)
    );
    boolean isEntry = (method.access & Opcodes.ACC_STATIC) != 0 || method.name.equals("<init>");
    boolean guardsEntry = isEntry && hasInitialiser && !isInitialiser;
    method.accept(new Guards(copy, guardsEntry, guardsEntry || isInitialiser));
    return copy;
  }

  private void addWiper(List<FieldNode> variables) {
    MethodNode wiper = add(Statics.WIPER);
    for (FieldNode field : variables) {
      if (field.value != null) wiper.visitLdcInsn(field.value);
      else wiper.visitInsn(zeroOf(Type.getType(field.desc)));
      wiper.visitFieldInsn(Opcodes.PUTSTATIC, type.name, field.name, field.desc);
    }
    end(wiper);
  }

  private MethodNode add(String name) {
    return (MethodNode) type.visitMethod(OWN, name, "()V", null, null);
  }

  private static void end(MethodNode method) {
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(STACK, 0);
  }

  private static int zeroOf(Type field) {
    return switch (field.getSort()) {
      case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
      case Type.LONG -> Opcodes.LCONST_0;
      case Type.FLOAT -> Opcodes.FCONST_0;
      case Type.DOUBLE -> Opcodes.DCONST_0;
      default -> Opcodes.ICONST_0;
    };
  }

  /** Puts a call to Statics wherever the JVM would initialise a class. */
  private final class Guards extends MethodVisitor {

    private final boolean guardsEntry;
    private final boolean isOwnClassInUse;

    Guards(MethodVisitor out, boolean guardsEntry, boolean isOwnClassInUse) {
      super(Opcodes.ASM9, out);
      this.guardsEntry = guardsEntry;
      this.isOwnClassInUse = isOwnClassInUse;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      if (guardsEntry) use("use", type.name);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
      if (isStatic && !ClassSource.isShared(owner.replace('/', '.'))) {
        boolean isOwn = owner.equals(type.name) && declared.contains(name);
        if (!isOwn || !isOwnClassInUse) use(isOwn ? "use" : "useInherited", owner);
      }
      super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(
      int opcode,
      String owner,
      String name,
      String descriptor,
      boolean isInterface
    ) {
      boolean isByName =
        owner.equals("java/lang/Class") &&
        descriptor.startsWith("(Ljava/lang/String;") &&
        name.equals("forName");
      boolean hasFlag = isByName && Type.getArgumentCount(descriptor) > 1;
      if (owner.equals("java/lang/reflect/Field") && descriptor.startsWith("(Ljava/lang/Object;")) {
        copyReceiver(Type.getArgumentTypes(descriptor));
        Forwarder.callKernel(mv, "Statics", "useField", "(Ljava/lang/reflect/Field;)V");
      }
      if (hasFlag) super.visitInsn(Opcodes.DUP2_X1);
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      if (hasFlag) {
        String takesAll = "(ZLjava/lang/ClassLoader;Ljava/lang/Class;)Ljava/lang/Class;";
        Forwarder.callKernel(mv, "Statics", "useNamed", takesAll);
      } else if (isByName) {
        super.visitInsn(Opcodes.DUP);
        Forwarder.callKernel(mv, "Statics", "use", TAKES_CLASS);
      }
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      super.visitMaxs(stack + STACK, locals);
    }

    private void use(String method, String owner) {
      super.visitLdcInsn(Type.getObjectType(owner));
      Forwarder.callKernel(mv, "Statics", method, TAKES_CLASS);
    }

    /** Puts the Field on top. Under it are an object and, for a setter, a value. */
    private void copyReceiver(Type[] arguments) {
      int[] shuffle = switch (arguments.length == 1 ? 0 : arguments[1].getSize()) {
        case 0 -> new int[] { Opcodes.DUP2, Opcodes.POP };
        case 1 -> new int[] { Opcodes.DUP2_X1, Opcodes.POP2, Opcodes.DUP_X2 };
        default -> new int[] { Opcodes.DUP2_X2, Opcodes.POP2, Opcodes.DUP2_X2, Opcodes.POP };
      };
      for (int opcode : shuffle) super.visitInsn(opcode);
    }
  }
}

package dpc.host.dex;

import com.android.tools.smali.dexlib2.iface.ClassDef;
import com.android.tools.smali.dexlib2.iface.Field;
import com.android.tools.smali.dexlib2.iface.Method;
import com.android.tools.smali.dexlib2.iface.MethodParameter;
import com.android.tools.smali.dexlib2.iface.value.EncodedValue;
import com.android.tools.smali.dexlib2.util.EncodedValueUtils;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/** Turns a dexed class into a class file. Each method is verified, or else throws when it is reached. */
final class ClassTranslator implements Opcodes {

  /** It is on record from the moment it is made, so Android cannot swallow it. */
  private static final String ERROR = "dpc/host/kernel/RigError";
  /** Dex has flags of its own above these. Its synchronized methods take their locks themselves. */
  private static final int JVM_FLAGS = 0xffff;

  private final ClassDef type;
  private final Calls calls;
  private final Consumer<String> onRefusal;
  private final ClassNode out = new ClassNode();

  ClassTranslator(ClassDef type, Predicate<String> isInterface, Consumer<String> onRefusal) {
    this.type = type;
    this.onRefusal = onRefusal;
    calls = new Calls(type, isInterface);
  }

  /** Takes the classes that may have been declared inside this one. */
  byte[] translate(Collection<ClassDef> maybeNested) {
    int access = type.getAccessFlags() & JVM_FLAGS;
    // Later versions let only a constructor write a final field, and R8 inlines constructors.
    out.visit(
      V1_8,
      (access & ACC_INTERFACE) == 0 ? access | ACC_SUPER : access,
      Constants.nameOf(type.getType()),
      Annotations.signatureOf(type),
      Constants.nameOf(type.getSuperclass()),
      type
        .getInterfaces()
        .stream()
        .map(Constants::nameOf)
        .toArray(String[]::new)
    );
    out.visitSource(type.getSourceFile(), null);
    Annotations.copy(type.getAnnotations(), name -> out.visitAnnotation(name, true));
    addNesting(maybeNested);
    for (Field field : type.getFields()) add(field);
    for (Method method : type.getMethods()) add(method);
    return write();
  }

  private void addNesting(Collection<ClassDef> maybeNested) {
    Nesting own = Nesting.of(type);
    if (own != null) {
      own.writeEnclosure(out);
      own.writeEntry(out);
    }
    for (ClassDef other : maybeNested) {
      Nesting nesting = Nesting.of(other);
      if (nesting != null && nesting.outer().equals(out.name)) nesting.writeEntry(out);
    }
  }

  private void add(Field field) {
    EncodedValue initial = field.getInitialValue();
    Object value = initial == null || isZero(initial) ? null : Constants.of(initial);
    if (value instanceof Type) throw new Untranslatable(
      "the field " + field.getName() + " starts as a class"
    );
    FieldVisitor added = out.visitField(
      field.getAccessFlags() & JVM_FLAGS,
      field.getName(),
      field.getType(),
      Annotations.signatureOf(field),
      value
    );
    Annotations.copy(field.getAnnotations(), name -> added.visitAnnotation(name, true));
  }

  /** To dexlib2, minus zero is a default too. */
  private static boolean isZero(EncodedValue value) {
    return EncodedValueUtils.isDefaultValue(value) && !value.toString().startsWith("-");
  }

  private void add(Method method) {
    MethodNode added = new MethodNode(
      method.getAccessFlags() & JVM_FLAGS,
      method.getName(),
      Constants.descriptorOf(method),
      Annotations.signatureOf(method),
      Annotations.exceptionsOf(method)
    );
    out.methods.add(added);
    annotate(method, added);
    if (method.getImplementation() == null) return;
    try {
      MethodTranslator.translate(method.getImplementation(), calls, added);
      new Analyzer<>(new BasicVerifier()).analyzeAndComputeMaxs(out.name, added);
    } catch (Untranslatable | AnalyzerException failure) {
      refuse(added, failure.getMessage());
    } catch (RuntimeException malformed) {
      refuse(added, "its code is malformed: " + malformed);
    }
  }

  private void annotate(Method method, MethodNode added) {
    Annotations.copy(method.getAnnotations(), name -> added.visitAnnotation(name, true));
    int next = 0;
    for (MethodParameter parameter : method.getParameters()) {
      int index = next++;
      Annotations.copy(parameter.getAnnotations(), name ->
        added.visitParameterAnnotation(index, name, true)
      );
    }
    if ((out.access & ACC_ANNOTATION) == 0) return;
    EncodedValue byDefault = Annotations.defaultOf(type, method.getName());
    if (byDefault == null) return;
    AnnotationVisitor value = added.visitAnnotationDefault();
    Annotations.write(null, byDefault, value);
    value.visitEnd();
  }

  private byte[] write() {
    ClassWriter writer = new ClassWriter(0);
    out.accept(writer);
    try {
      return writer.toByteArray();
    } catch (MethodTooLargeException large) {
      for (MethodNode method : out.methods) {
        if (
          method.name.equals(large.getMethodName()) && method.desc.equals(large.getDescriptor())
        ) {
          refuse(method, "it is longer than a JVM allows");
        }
      }
      return write();
    }
  }

  private void refuse(MethodNode method, String reason) {
    String message =
      out.name.replace('/', '.') + "#" + method.name + " cannot be translated from dex: " + reason;
    onRefusal.accept(message);
    method.instructions.clear();
    method.tryCatchBlocks.clear();
    method.visitTypeInsn(NEW, ERROR);
    method.visitInsn(DUP);
    method.visitLdcInsn(message);
    method.visitMethodInsn(INVOKESPECIAL, ERROR, "<init>", "(Ljava/lang/String;)V", false);
    method.visitInsn(ATHROW);
    method.visitMaxs(3, Type.getArgumentsAndReturnSizes(method.desc) >> 2);
  }
}

package dpc.host.dex;

import com.android.tools.smali.dexlib2.AnnotationVisibility;
import com.android.tools.smali.dexlib2.iface.Annotatable;
import com.android.tools.smali.dexlib2.iface.Annotation;
import com.android.tools.smali.dexlib2.iface.AnnotationElement;
import com.android.tools.smali.dexlib2.iface.BasicAnnotation;
import com.android.tools.smali.dexlib2.iface.value.AnnotationEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.ArrayEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.EncodedValue;
import com.android.tools.smali.dexlib2.iface.value.EnumEncodedValue;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.AnnotationVisitor;

/** What reflection can read. Dex keeps a class file's attributes as annotations of the system's. */
final class Annotations {

  private Annotations() {}

  static void copy(
    Set<? extends Annotation> annotations,
    Function<String, AnnotationVisitor> open
  ) {
    for (Annotation annotation : annotations) {
      if (annotation.getVisibility() == AnnotationVisibility.RUNTIME) write(
        annotation,
        open.apply(annotation.getType())
      );
    }
  }

  /** An element of {@code dalvik.annotation.NAME}, or null. */
  static EncodedValue system(Annotatable owner, String name, String element) {
    String type = "Ldalvik/annotation/" + name + ";";
    for (Annotation annotation : owner.getAnnotations()) {
      if (annotation.getType().equals(type)) return elementOf(annotation, element);
    }
    return null;
  }

  /** Null if the owner has no generic types. */
  static String signatureOf(Annotatable owner) {
    List<Object> parts = listOf(owner, "Signature");
    return parts.isEmpty()
      ? null
      : parts.stream().map(String::valueOf).collect(Collectors.joining());
  }

  static String[] exceptionsOf(Annotatable method) {
    return listOf(method, "Throws")
      .stream()
      .map(type -> Constants.nameOf(type.toString()))
      .toArray(String[]::new);
  }

  /** Of an annotation's method. Null if it has none. */
  static EncodedValue defaultOf(Annotatable type, String method) {
    return system(type, "AnnotationDefault", "value") instanceof AnnotationEncodedValue defaults
      ? elementOf(defaults, method)
      : null;
  }

  static void write(String name, EncodedValue value, AnnotationVisitor out) {
    if (value instanceof EnumEncodedValue constant) {
      out.visitEnum(name, constant.getValue().getDefiningClass(), constant.getValue().getName());
    } else if (value instanceof AnnotationEncodedValue nested) {
      write(nested, out.visitAnnotation(name, nested.getType()));
    } else if (value instanceof ArrayEncodedValue array) {
      AnnotationVisitor items = out.visitArray(name);
      for (EncodedValue item : array.getValue()) write(null, item, items);
      items.visitEnd();
    } else {
      out.visit(name, Constants.of(value));
    }
  }

  private static void write(BasicAnnotation annotation, AnnotationVisitor out) {
    for (AnnotationElement element : annotation.getElements())
      write(element.getName(), element.getValue(), out);
    out.visitEnd();
  }

  private static List<Object> listOf(Annotatable owner, String name) {
    if (!(system(owner, name, "value") instanceof ArrayEncodedValue array)) return List.of();
    return array.getValue().stream().map(Constants::of).toList();
  }

  private static EncodedValue elementOf(BasicAnnotation annotation, String name) {
    for (AnnotationElement element : annotation.getElements()) {
      if (element.getName().equals(name)) return element.getValue();
    }
    return null;
  }
}

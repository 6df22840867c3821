package dpc.host.dex;

import com.android.tools.smali.dexlib2.iface.ClassDef;
import com.android.tools.smali.dexlib2.iface.reference.MethodReference;
import com.android.tools.smali.dexlib2.iface.value.IntEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.MethodEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.StringEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.TypeEncodedValue;
import org.objectweb.asm.ClassVisitor;

/**
 * Where a class was declared. A JVM wants to hear it from both the class and the one around it.
 *
 * @param method null outside a method
 * @param simpleName null for an anonymous class
 */
record Nesting(String name, String outer, MethodReference method, String simpleName, int access) {
  /** Null for a class at the top level. */
  static Nesting of(ClassDef type) {
    if (
      !(Annotations.system(type, "InnerClass", "accessFlags") instanceof IntEncodedValue access)
    ) return null;
    String simpleName =
      Annotations.system(type, "InnerClass", "name") instanceof StringEncodedValue text
        ? text.getValue()
        : null;
    MethodReference method = null;
    String outer;
    if (Annotations.system(type, "EnclosingMethod", "value") instanceof MethodEncodedValue around) {
      method = around.getValue();
      outer = method.getDefiningClass();
    } else if (
      Annotations.system(type, "EnclosingClass", "value") instanceof TypeEncodedValue around
    ) {
      outer = around.getValue();
    } else {
      return null;
    }
    return new Nesting(
      Constants.nameOf(type.getType()),
      Constants.nameOf(outer),
      method,
      simpleName,
      access.getValue()
    );
  }

  void writeEnclosure(ClassVisitor out) {
    if (method != null) out.visitOuterClass(
      outer,
      method.getName(),
      Constants.descriptorOf(method)
    );
    else if (!isMember()) out.visitOuterClass(outer, null, null);
  }

  void writeEntry(ClassVisitor out) {
    out.visitInnerClass(name, isMember() ? outer : null, simpleName, access);
  }

  private boolean isMember() {
    return method == null && simpleName != null;
  }
}

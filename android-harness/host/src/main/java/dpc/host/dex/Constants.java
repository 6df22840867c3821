package dpc.host.dex;

import com.android.tools.smali.dexlib2.MethodHandleType;
import com.android.tools.smali.dexlib2.iface.reference.FieldReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodHandleReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodProtoReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodReference;
import com.android.tools.smali.dexlib2.iface.value.BooleanEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.ByteEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.CharEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.DoubleEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.EncodedValue;
import com.android.tools.smali.dexlib2.iface.value.FloatEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.IntEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.LongEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.MethodHandleEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.MethodTypeEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.ShortEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.StringEncodedValue;
import com.android.tools.smali.dexlib2.iface.value.TypeEncodedValue;
import java.util.function.Predicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Dex's names and constants, as ASM takes them. */
final class Constants {

  private Constants() {}

  /** The internal name of a class, or the descriptor of an array. */
  static String nameOf(String descriptor) {
    return Type.getType(descriptor).getInternalName();
  }

  static String descriptorOf(MethodReference method) {
    return "(" + String.join("", method.getParameterTypes()) + ")" + method.getReturnType();
  }

  static String descriptorOf(MethodProtoReference proto) {
    return "(" + String.join("", proto.getParameterTypes()) + ")" + proto.getReturnType();
  }

  /** An argument of a bootstrap method. */
  static Object of(EncodedValue value, Predicate<String> isInterface) {
    if (value instanceof MethodHandleEncodedValue it) return handleOf(it.getValue(), isInterface);
    if (value instanceof MethodTypeEncodedValue it) return Type.getType(
      descriptorOf(it.getValue())
    );
    return of(value);
  }

  static Object of(EncodedValue value) {
    if (value instanceof BooleanEncodedValue it) return it.getValue();
    if (value instanceof ByteEncodedValue it) return it.getValue();
    if (value instanceof CharEncodedValue it) return it.getValue();
    if (value instanceof ShortEncodedValue it) return it.getValue();
    if (value instanceof IntEncodedValue it) return it.getValue();
    if (value instanceof LongEncodedValue it) return it.getValue();
    if (value instanceof FloatEncodedValue it) return it.getValue();
    if (value instanceof DoubleEncodedValue it) return it.getValue();
    if (value instanceof StringEncodedValue it) return it.getValue();
    if (value instanceof TypeEncodedValue it) return Type.getType(it.getValue());
    throw new Untranslatable("a class file cannot hold the constant " + value);
  }

  static Handle handleOf(MethodHandleReference handle, Predicate<String> isInterface) {
    int tag = switch (handle.getMethodHandleType()) {
      case MethodHandleType.STATIC_PUT -> Opcodes.H_PUTSTATIC;
      case MethodHandleType.STATIC_GET -> Opcodes.H_GETSTATIC;
      case MethodHandleType.INSTANCE_PUT -> Opcodes.H_PUTFIELD;
      case MethodHandleType.INSTANCE_GET -> Opcodes.H_GETFIELD;
      case MethodHandleType.INVOKE_STATIC -> Opcodes.H_INVOKESTATIC;
      case MethodHandleType.INVOKE_INSTANCE -> Opcodes.H_INVOKEVIRTUAL;
      case MethodHandleType.INVOKE_CONSTRUCTOR -> Opcodes.H_NEWINVOKESPECIAL;
      case MethodHandleType.INVOKE_DIRECT -> Opcodes.H_INVOKESPECIAL;
      default -> Opcodes.H_INVOKEINTERFACE;
    };
    if (handle.getMemberReference() instanceof FieldReference field) {
      return new Handle(
        tag,
        nameOf(field.getDefiningClass()),
        field.getName(),
        field.getType(),
        false
      );
    }
    MethodReference method = (MethodReference) handle.getMemberReference();
    String owner = nameOf(method.getDefiningClass());
    return new Handle(tag, owner, method.getName(), descriptorOf(method), isInterface.test(owner));
  }
}

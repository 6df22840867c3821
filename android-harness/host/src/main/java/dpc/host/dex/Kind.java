package dpc.host.dex;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What a JVM's local can hold. A register becomes one local for each kind that it is read as. */
enum Kind {
  INT(Type.INT_TYPE),
  LONG(Type.LONG_TYPE),
  FLOAT(Type.FLOAT_TYPE),
  DOUBLE(Type.DOUBLE_TYPE),
  REFERENCE(Type.getType(Object.class));

  static final Kind[] ALL = values();

  final Type type;

  Kind(Type type) {
    this.type = type;
  }

  static Kind of(Type type) {
    return switch (type.getSort()) {
      case Type.LONG -> LONG;
      case Type.FLOAT -> FLOAT;
      case Type.DOUBLE -> DOUBLE;
      case Type.ARRAY, Type.OBJECT -> REFERENCE;
      default -> INT;
    };
  }

  /** A number for this kind of the register, among those of all registers. */
  int in(int register) {
    return register * ALL.length + ordinal();
  }

  /** Takes the constant of a {@link Value}. */
  void push(MethodVisitor out, Object constant) {
    if (!(constant instanceof Long bits)) {
      if (this != REFERENCE) throw new Untranslatable("it uses a reference as a number");
      out.visitLdcInsn(constant);
      return;
    }
    switch (this) {
      case INT -> pushInt(out, bits.intValue());
      case LONG -> out.visitLdcInsn(bits);
      case FLOAT -> out.visitLdcInsn(Float.intBitsToFloat(bits.intValue()));
      case DOUBLE -> out.visitLdcInsn(Double.longBitsToDouble(bits));
      case REFERENCE -> {
        if (bits != 0) throw new Untranslatable("it uses a number as a reference");
        out.visitInsn(Opcodes.ACONST_NULL);
      }
    }
  }

  static void pushInt(MethodVisitor out, int value) {
    if (value >= -1 && value <= 5) out.visitInsn(Opcodes.ICONST_0 + value);
    else if (value == (byte) value) out.visitIntInsn(Opcodes.BIPUSH, value);
    else if (value == (short) value) out.visitIntInsn(Opcodes.SIPUSH, value);
    else out.visitLdcInsn(value);
  }
}

package dpc.host.dex;

import org.objectweb.asm.Type;

/**
 * What is known of a register before an instruction. Dex does not say whether a constant is an int,
 * a float or null, so a number has no type here: it takes the one that its reader asks for.
 *
 * @param type a reference's descriptor, or null for a number
 * @param constant a number's bits as a Long, a String, a class as a Type, or null if it may vary
 */
record Value(String type, Object constant) {
  static final Value NUMBER = new Value(null, null);
  static final Value ZERO = new Value(null, 0L);
  static final Value OBJECT = new Value("Ljava/lang/Object;", null);
  /** Never written, or a number on one path and a reference on another. */
  static final Value UNUSABLE = new Value("V", null);

  static Value of(Type type) {
    return type.getSort() < Type.ARRAY ? NUMBER : new Value(type.getDescriptor(), null);
  }

  boolean isReference() {
    return type != null;
  }

  /** Only arrays of numbers need their exact type, so unlike references are just objects. */
  Value merge(Value other) {
    if (this == other || equals(other)) return this;
    if (this == UNUSABLE || other == UNUSABLE) return UNUSABLE;
    if (!isReference() && !other.isReference()) return NUMBER;
    if (equals(ZERO)) return other.varying();
    if (other.equals(ZERO)) return varying();
    if (!isReference() || !other.isReference()) return UNUSABLE;
    return type.equals(other.type) ? varying() : OBJECT;
  }

  private Value varying() {
    return constant == null ? this : new Value(type, null);
  }
}

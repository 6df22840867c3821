package dpc.host.dex;

import static dpc.host.dex.Operands.a;
import static dpc.host.dex.Operands.b;
import static dpc.host.dex.Operands.c;
import static java.util.Map.entry;

import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.ThreeRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.WideLiteralInstruction;
import java.util.Map;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Sums, comparisons and conversions. Both machines define them alike, overflow and NaN included. */
final class Arithmetic implements Opcodes {

  private static final Map<String, Kind> KINDS = Map.of(
    "int",
    Kind.INT,
    "long",
    Kind.LONG,
    "float",
    Kind.FLOAT,
    "double",
    Kind.DOUBLE
  );
  /** As they are for ints. */
  private static final Map<String, Integer> BINARY = Map.ofEntries(
    entry("add", IADD),
    entry("sub", ISUB),
    entry("rsub", ISUB),
    entry("mul", IMUL),
    entry("div", IDIV),
    entry("rem", IREM),
    entry("and", IAND),
    entry("or", IOR),
    entry("xor", IXOR),
    entry("shl", ISHL),
    entry("shr", ISHR),
    entry("ushr", IUSHR)
  );
  private static final Map<String, Integer> COMPARISONS = Map.of(
    "cmp-long",
    LCMP,
    "cmpl-float",
    FCMPL,
    "cmpg-float",
    FCMPG,
    "cmpl-double",
    DCMPL,
    "cmpg-double",
    DCMPG
  );
  private static final Map<String, Integer> CONVERSIONS = Map.ofEntries(
    entry("int-to-long", I2L),
    entry("int-to-float", I2F),
    entry("int-to-double", I2D),
    entry("int-to-byte", I2B),
    entry("int-to-char", I2C),
    entry("int-to-short", I2S),
    entry("long-to-int", L2I),
    entry("long-to-float", L2F),
    entry("long-to-double", L2D),
    entry("float-to-int", F2I),
    entry("float-to-long", F2L),
    entry("float-to-double", F2D),
    entry("double-to-int", D2I),
    entry("double-to-long", D2L),
    entry("double-to-float", D2F)
  );

  private Arithmetic() {}

  static void translate(Instruction it, Registers registers, MethodVisitor out) {
    String name = it.getOpcode().name;
    Mnemonic words = Mnemonic.of(it.getOpcode());
    Kind kind = KINDS.get(words.noun());
    if (CONVERSIONS.containsKey(name)) {
      registers.load(b(it), KINDS.get(words.verb()));
      out.visitInsn(CONVERSIONS.get(name));
      registers.store(a(it), KINDS.getOrDefault(words.last(), Kind.INT).type);
    } else if (COMPARISONS.containsKey(name)) {
      registers.load(b(it), kind);
      registers.load(c(it), kind);
      out.visitInsn(COMPARISONS.get(name));
      registers.store(a(it), Type.INT_TYPE);
    } else if (BINARY.containsKey(words.verb())) {
      loadOperands(it, words, registers, out);
      out.visitInsn(kind.type.getOpcode(BINARY.get(words.verb())));
      registers.store(a(it), kind.type);
    } else if (words.verb().equals("neg") || words.verb().equals("not")) {
      boolean isNot = words.verb().equals("not");
      registers.load(b(it), kind);
      if (isNot) kind.push(out, -1L);
      out.visitInsn(kind.type.getOpcode(isNot ? IXOR : INEG));
      registers.store(a(it), kind.type);
    } else {
      throw new Untranslatable("it has the instruction " + name);
    }
  }

  private static void loadOperands(
    Instruction it,
    Mnemonic words,
    Registers registers,
    MethodVisitor out
  ) {
    Kind kind = KINDS.get(words.noun());
    if (it instanceof WideLiteralInstruction literal) {
      registers.load(b(it), kind);
      kind.push(out, literal.getWideLiteral());
      if (words.verb().equals("rsub")) out.visitInsn(SWAP);
      return;
    }
    boolean hasThree = it instanceof ThreeRegisterInstruction;
    boolean isShift = words.verb().contains("sh");
    registers.load(hasThree ? b(it) : a(it), kind);
    registers.load(hasThree ? c(it) : b(it), isShift ? Kind.INT : kind);
  }
}

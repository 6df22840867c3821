package dpc.host.bytecode;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What a method calls and the constants that it holds, in a form that dexing does not change. */
final class Footprint extends MethodVisitor implements Opcodes {

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z_]+");
  /** D8's way to a private method of another class in the same file. */
  private static final Pattern ACCESSOR = Pattern.compile("^-\\$\\$Nest\\$s?m");
  private static final Set<String> OF_OBJECT = Set.of(
    "getClass",
    "toString",
    "hashCode",
    "equals",
    "clone"
  );

  private final Set<String> calls = new HashSet<>();
  private final Set<String> words = new HashSet<>();
  /** Dex makes no difference between 0, false and null. */
  private final Set<Long> numbers = new HashSet<>(Set.of(-1L, 0L));
  /** The keys of switches, which nothing works out. */
  private final Set<Long> keys = new HashSet<>();
  /** The classes that it tests for, and the instance fields that it reads or writes. */
  private final Set<String> names = new HashSet<>();
  private boolean followsNumber;
  private boolean storesNumber;
  private boolean calculates;

  Footprint() {
    super(ASM9);
  }

  /**
   * Whether this could be the other method, dexed. D8 drops the constants that nothing uses, joins
   * strings, and works out sums of variables whose values it knows.
   */
  boolean couldBe(Footprint stock) {
    boolean mayBeWorkedOut = stock.storesNumber && stock.calculates;
    return (
      calls.equals(stock.calls) &&
      words.stream().allMatch(stock::spells) &&
      stock.numbers.containsAll(keys) &&
      stock.names.containsAll(names) &&
      (mayBeWorkedOut || stock.numbers.containsAll(numbers))
    );
  }

  @Override
  public void visitMethodInsn(
    int opcode,
    String owner,
    String name,
    String descriptor,
    boolean isInterface
  ) {
    followsNumber = false;
    if (owner.equals("java/lang/String") && name.equals("length")) storesNumber = calculates = true;
    String called = ACCESSOR.matcher(name).replaceFirst("");
    boolean isOfCompiler = Changes.isMadeByD8(owner) || called.contains("$");
    if (owner.startsWith("java/") || isOfCompiler || OF_OBJECT.contains(called)) return;
    calls.add(called.equals("<init>") ? owner : called);
  }

  @Override
  public void visitInvokeDynamicInsn(
    String name,
    String descriptor,
    Handle bootstrap,
    Object... arguments
  ) {
    for (Object argument : arguments) if (argument instanceof String) visitLdcInsn(argument);
  }

  @Override
  public void visitLdcInsn(Object value) {
    followsNumber = value instanceof Number;
    if (value instanceof Float number) numbers.add((long) Float.floatToRawIntBits(number));
    else if (value instanceof Double number) numbers.add(Double.doubleToRawLongBits(number));
    else if (value instanceof Number number) numbers.add(number.longValue());
    // D8 replaces a request for a class's name with the name.
    else if (value instanceof Type type) addWords(type.getDescriptor().replaceFirst("^L", ""));
    else addWords(value.toString());
  }

  @Override
  public void visitInsn(int opcode) {
    followsNumber = false;
    if (opcode >= ICONST_M1 && opcode <= ICONST_5) visitLdcInsn(opcode - ICONST_0);
    else if (opcode == LCONST_0 || opcode == LCONST_1) visitLdcInsn(opcode - LCONST_0);
    else if (opcode >= FCONST_0 && opcode <= FCONST_2) visitLdcInsn((float) (opcode - FCONST_0));
    else if (opcode == DCONST_0 || opcode == DCONST_1) visitLdcInsn((double) (opcode - DCONST_0));
    else if (opcode >= IADD && opcode <= I2S) calculates = true;
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    if (opcode != NEWARRAY) visitLdcInsn(operand);
  }

  @Override
  public void visitVarInsn(int opcode, int local) {
    if (followsNumber && opcode >= ISTORE) storesNumber = true;
    followsNumber = false;
  }

  @Override
  public void visitIincInsn(int local, int increment) {
    numbers.add((long) increment);
    calculates = true;
  }

  @Override
  public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... cases) {
    for (long key = least; key <= most; key++) addKey(key);
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
    for (long key : keys) addKey(key);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    if (opcode >= GETFIELD && !name.contains("$")) names.add(name);
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    if (opcode == INSTANCEOF) names.add(type);
  }

  private void addKey(long key) {
    numbers.add(key);
    keys.add(key);
  }

  private void addWords(String text) {
    for (String word : BETWEEN_WORDS.split(text)) if (!word.isEmpty()) words.add(word);
  }

  /** Whether the word is one of this method's, or several of them in a row. */
  private boolean spells(String word) {
    if (words.contains(word)) return true;
    boolean[] endsWord = new boolean[word.length() + 1];
    endsWord[0] = true;
    for (int start = 0; start < word.length(); start++) {
      if (!endsWord[start]) continue;
      for (String known : words)
        if (word.startsWith(known, start)) endsWord[start + known.length()] = true;
    }
    return endsWord[word.length()];
  }
}

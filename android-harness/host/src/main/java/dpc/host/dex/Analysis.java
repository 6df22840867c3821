package dpc.host.dex;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Types a method's registers in two passes. Forwards, it finds what each holds; backwards, as which
 * kinds it will be read. A constant that is read as an int and as null is then written as both.
 */
final class Analysis {

  private static final MethodVisitor NOWHERE = new MethodVisitor(Opcodes.ASM9) {};
  private static final int NONE = -1;

  private final Flow flow;
  private final Value[][] before;
  private final Step[] steps;

  Analysis(Instructions instructions, Value[] atEntry) {
    flow = instructions.flow();
    before = new Value[flow.size()][];
    steps = new Step[flow.size()];
    findValues(instructions, atEntry);
    findReads();
  }

  boolean isReached(int position) {
    return before[position] != null;
  }

  Value valueBefore(int position, int register) {
    return before[position][register];
  }

  /** The kinds as which the register may be read after the instruction, before it is written again. */
  List<Kind> kindsRead(int position, int register) {
    List<Kind> kinds = new ArrayList<>(1);
    for (Kind kind : Kind.ALL)
      if (steps[position].readLater.get(kind.in(register))) kinds.add(kind);
    return kinds;
  }

  private void findValues(Instructions instructions, Value[] atEntry) {
    BitSet due = new BitSet();
    arrive(0, atEntry, due);
    for (int position; (position = due.nextSetBit(0)) != NONE; ) {
      due.clear(position);
      Step step = (steps[position] = new Step(before[position]));
      instructions.translate(position, step, NOWHERE);
      if (flow.at(position).getOpcode().canContinue()) step.next.add(position + 1);
      for (int next : step.next) arrive(next, step.after, due);
      for (Flow.Handler handler : flow.handlersOf(position))
        arrive(handler.position(), step.values, due);
    }
  }

  /** Arrays of values are shared, and so never changed. */
  private void arrive(int position, Value[] values, BitSet due) {
    Value[] known = before[position];
    Value[] merged = known == null ? values : known;
    for (int register = 0; known != null && register < known.length; register++) {
      Value value = known[register].merge(values[register]);
      if (value == known[register]) continue;
      if (merged == known) merged = known.clone();
      merged[register] = value;
    }
    if (merged == known) return;
    before[position] = merged;
    due.set(position);
  }

  private void findReads() {
    for (boolean hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (int position = steps.length - 1; position >= 0; position--) {
        if (isReached(position)) hasGrown |= passReadsBack(position);
      }
    }
  }

  private boolean passReadsBack(int position) {
    Step step = steps[position];
    int known = step.reads.cardinality();
    for (int next : step.next) step.readLater.or(steps[next].reads);
    BitSet passed = (BitSet) step.readLater.clone();
    if (step.written != NONE) {
      for (Kind kind : kindsRead(position, step.written)) {
        passed.clear(kind.in(step.written));
        if (step.copied != NONE) step.load(step.copied, kind);
      }
    }
    step.reads.or(passed);
    for (Flow.Handler handler : flow.handlersOf(position))
      step.reads.or(steps[handler.position()].reads);
    return step.reads.cardinality() > known;
  }

  /** Notes on one instruction. */
  private static final class Step implements Registers {

    final Value[] values;
    final List<Integer> next = new ArrayList<>(2);
    /** By this instruction or a later one, as {@link Kind#in} numbers them. */
    final BitSet reads = new BitSet();
    final BitSet readLater = new BitSet();
    Value[] after;
    int written = NONE;
    int copied = NONE;

    Step(Value[] values) {
      this.values = values;
      after = values;
    }

    @Override
    public Value peek(int register) {
      return values[register];
    }

    @Override
    public void load(int register, Kind kind) {
      if (values[register].constant() == null) reads.set(kind.in(register));
    }

    @Override
    public void store(int register, Type type) {
      set(register, Value.of(type));
    }

    @Override
    public void set(int register, Value value) {
      written = register;
      after = values.clone();
      after[register] = value;
    }

    @Override
    public void copy(int to, int from) {
      copied = from;
      set(to, values[from]);
    }

    @Override
    public Label jumpTo(int position) {
      next.add(position);
      return null;
    }
  }
}

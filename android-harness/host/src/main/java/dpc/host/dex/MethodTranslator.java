package dpc.host.dex;

import com.android.tools.smali.dexlib2.Opcode;
import com.android.tools.smali.dexlib2.iface.MethodImplementation;
import com.android.tools.smali.dexlib2.iface.debug.DebugItem;
import com.android.tools.smali.dexlib2.iface.debug.LineNumber;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Writes one method's code, instruction by instruction. The stack is empty between any two. */
final class MethodTranslator implements Registers, Opcodes {

  private final MethodNode out;
  private final Flow flow;
  private final Instructions instructions;
  private final Analysis analysis;
  private final Map<Integer, Integer> locals = new HashMap<>();
  private final Map<Integer, Integer> lines = new HashMap<>();
  private final Label[] labels;
  /** By position, the ways into those handlers that do not take their exception. */
  private final Map<Integer, Label> discards = new TreeMap<>();
  private int position;
  /** Set while what is written may throw to a handler. */
  private Label tryStart;

  private MethodTranslator(MethodImplementation code, Calls calls, MethodNode out) {
    this.out = out;
    flow = new Flow(code);
    instructions = new Instructions(flow, calls, Type.getReturnType(out.desc));
    analysis = new Analysis(instructions, takeParameters(code, calls.caller().getType()));
    labels = new Label[flow.size()];
    Arrays.setAll(labels, unused -> new Label());
    for (DebugItem item : code.getDebugItems()) {
      if (item instanceof LineNumber line) lines.put(line.getCodeAddress(), line.getLineNumber());
    }
  }

  static void translate(MethodImplementation code, Calls calls, MethodNode out) {
    new MethodTranslator(code, calls, out).write();
  }

  @Override
  public Value peek(int register) {
    return analysis.valueBefore(position, register);
  }

  @Override
  public void load(int register, Kind kind) {
    Value value = peek(register);
    if (value == Value.UNUSABLE) throw new Untranslatable("it reads a register that has no value");
    if (value.constant() != null) kind.push(out, value.constant());
    else out.visitVarInsn(kind.type.getOpcode(ILOAD), localOf(register, kind));
  }

  @Override
  public void store(int register, Type type) {
    endTry();
    List<Kind> kinds = analysis.kindsRead(position, register);
    if (kinds.isEmpty()) out.visitInsn(type.getSize() == 1 ? POP : POP2);
    else if (kinds.equals(List.of(Kind.of(type)))) pop(register, Kind.of(type));
    else throw new Untranslatable(
      "it reads a value of type " + type.getClassName() + " as another"
    );
  }

  @Override
  public void set(int register, Value constant) {
    endTry();
    for (Kind kind : analysis.kindsRead(position, register)) {
      kind.push(out, constant.constant());
      pop(register, kind);
    }
  }

  @Override
  public void copy(int to, int from) {
    for (Kind kind : analysis.kindsRead(position, to)) {
      load(from, kind);
      pop(to, kind);
    }
  }

  @Override
  public Label jumpTo(int target) {
    return labels[target];
  }

  /** They are in the last registers, and stay in the locals where a JVM puts them. */
  private Value[] takeParameters(MethodImplementation code, String owner) {
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(out.desc)));
    if ((out.access & ACC_STATIC) == 0) types.add(0, Type.getType(owner));
    Value[] values = new Value[code.getRegisterCount()];
    Arrays.fill(values, Value.UNUSABLE);
    int register = values.length - types.stream().mapToInt(Type::getSize).sum();
    for (Type type : types) {
      values[register] = Value.of(type);
      localOf(register, Kind.of(type));
      register += type.getSize();
    }
    return values;
  }

  private void write() {
    for (position = 0; position < flow.size(); position++) {
      if (!analysis.isReached(position)) continue;
      out.visitLabel(labels[position]);
      Integer line = lines.get(flow.addressOf(position));
      if (line != null) out.visitLineNumber(line, labels[position]);
      if (!flow.handlersOf(position).isEmpty()) tryStart = labels[position];
      instructions.translate(position, this, out);
      endTry();
    }
    discards.forEach((handler, label) -> {
      out.visitLabel(label);
      out.visitInsn(POP);
      out.visitJumpInsn(GOTO, labels[handler]);
    });
  }

  /** A handler sees the registers as they were before the instruction, so each has its own block. */
  private void endTry() {
    if (tryStart == null) return;
    // A block must not be empty, as that of a string constant would be.
    if (out.instructions.getLast().getOpcode() < 0) out.visitInsn(NOP);
    Label end = new Label();
    out.visitLabel(end);
    for (Flow.Handler handler : flow.handlersOf(position)) {
      Label entry = flow.is(handler.position(), Opcode.MOVE_EXCEPTION)
        ? labels[handler.position()]
        : discards.computeIfAbsent(handler.position(), unused -> new Label());
      out.visitTryCatchBlock(tryStart, end, entry, caughtBy(handler));
    }
    tryStart = null;
  }

  /**
   * D8 writes {@code catch (Throwable)} as it does {@code finally}, and the host watches the first
   * for swallowed errors. Only the handler that frees a lock stays untyped, as the JIT wants it.
   */
  private String caughtBy(Flow.Handler handler) {
    if (handler.type() != null) return Constants.nameOf(handler.type());
    return flow.is(handler.position() + 1, Opcode.MONITOR_EXIT) ? null : "java/lang/Throwable";
  }

  private void pop(int register, Kind kind) {
    out.visitVarInsn(kind.type.getOpcode(ISTORE), localOf(register, kind));
  }

  private int localOf(int register, Kind kind) {
    return locals.computeIfAbsent(kind.in(register), unused -> {
      out.maxLocals += kind.type.getSize();
      return out.maxLocals - kind.type.getSize();
    });
  }
}

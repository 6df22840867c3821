package dpc.host.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** What one method does towards starting services. Class names are internal. */
final class Starts {

  /** A call of {@code ServiceManager.addService}. The name is null if it is no constant. */
  record Registration(String name, String type) {}

  private Starts() {}

  /** The classes that it makes or calls, or has as a constant, and each string that may name one. */
  static List<String> mentions(MethodNode method) {
    List<String> names = new ArrayList<>();
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof MethodInsnNode call) names.add(call.owner);
      if (step instanceof FieldInsnNode field) names.add(field.owner);
      if (!(step instanceof LdcInsnNode constant)) continue;
      if (constant.cst instanceof Type type) names.add(type.getInternalName());
      if (constant.cst instanceof String text) names.add(text.replace('.', '/'));
    }
    return names;
  }

  static List<Registration> registrations(String owner, MethodNode method)
    throws AnalyzerException {
    List<Registration> found = new ArrayList<>();
    Frame<SourceValue>[] frames = null;
    for (AbstractInsnNode step : method.instructions) {
      if (!(step instanceof MethodInsnNode call) || !call.name.equals("addService")) continue;
      if (!call.owner.equals("android/os/ServiceManager")) continue;
      if (frames == null) frames = new Analyzer<>(new Sources()).analyze(owner, method);
      Frame<SourceValue> frame = frames[method.instructions.indexOf(step)];
      if (frame == null) continue;
      int first = frame.getStackSize() - Type.getArgumentCount(call.desc);
      String name = textOf(frame.getStack(first));
      SourceValue binder = frame.getStack(first + 1);
      // No instruction makes "this".
      if (binder.insns.isEmpty()) found.add(new Registration(name, owner));
      for (AbstractInsnNode source : binder.insns) {
        String type = typeMadeBy(source);
        if (type != null) found.add(new Registration(name, type));
      }
    }
    return found;
  }

  private static String textOf(SourceValue value) {
    if (value.insns.size() != 1) return null;
    AbstractInsnNode source = value.insns.iterator().next();
    return source instanceof LdcInsnNode constant && constant.cst instanceof String text
      ? text
      : null;
  }

  private static String typeMadeBy(AbstractInsnNode source) {
    if (source instanceof TypeInsnNode made) return made.desc;
    if (source instanceof FieldInsnNode field) return Type.getType(field.desc).getInternalName();
    if (!(source instanceof MethodInsnNode call)) return null;
    String returned = Type.getReturnType(call.desc).getInternalName();
    return returned.startsWith("android/os/") ? call.owner : returned;
  }

  /** Follows a value through variables and casts, to the instructions that may have made it. */
  private static final class Sources extends SourceInterpreter {

    Sources() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode step, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode step, SourceValue value) {
      return step.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(step, value);
    }
  }
}

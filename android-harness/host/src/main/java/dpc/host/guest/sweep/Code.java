package dpc.host.guest.sweep;

import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** The build's bytecode, as it runs here. */
final class Code {

  private static final Map<String, Optional<ClassNode>> CLASSES = new HashMap<>();

  private static final Map<MethodNode, String> OWNERS = new HashMap<>();

  private Code() {}

  /** The internal name of its class. */
  static String ownerOf(MethodNode method) {
    return OWNERS.get(method);
  }

  /** None for a class that is the JDK's, or absent. The name may be the internal one. */
  static List<MethodNode> methodsOf(String className) {
    return classOf(className)
      .map(type -> type.methods)
      .orElse(List.of());
  }

  /** The body that a call on this class runs. Null if there is none. */
  static MethodNode find(String className, String name, String descriptor) {
    ClassNode type = classOf(className).orElse(null);
    if (type == null) return null;
    for (MethodNode method : type.methods) {
      boolean isIt = method.name.equals(name) && method.desc.equals(descriptor);
      if (isIt && method.instructions.size() > 0) return method;
    }
    return find(type.superName, name, descriptor);
  }

  /** By a method's name and descriptor. Only a jar of class files with debug tables has them. */
  static Map<String, List<String>> parameterNames(String className) throws IOException {
    Map<String, List<String>> names = new HashMap<>();
    ClassNode type = new ClassNode();
    try (InputStream in = Kernel.classes().resource(className.replace('.', '/') + ".class")) {
      if (in != null) new ClassReader(in).accept(type, ClassReader.SKIP_FRAMES);
    }
    for (MethodNode method : type.methods) {
      if (method.localVariables == null) continue;
      int slots = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
      List<String> found = method.localVariables
        .stream()
        .filter(local -> local.index > 0 && local.index < slots)
        .sorted((one, other) -> one.index - other.index)
        .map((LocalVariableNode local) -> local.name)
        .toList();
      if (found.size() == Type.getArgumentCount(method.desc)) names.put(
        method.name + method.desc,
        found
      );
    }
    return names;
  }

  private static Optional<ClassNode> classOf(String name) {
    return CLASSES.computeIfAbsent(name.replace('/', '.'), Code::read);
  }

  private static Optional<ClassNode> read(String name) {
    if (name.matches("(javax?|dpc\\.host)\\..*|\\[.*")) return Optional.empty();
    try {
      byte[] code = Kernel.classes().find(name, false);
      if (code == null) return Optional.empty();
      ClassNode type = new ClassNode();
      new ClassReader(code).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      for (MethodNode method : type.methods) OWNERS.put(method, type.name);
      return Optional.of(type);
    } catch (IOException failure) {
      throw new RigError("cannot read " + name + ": " + failure);
    }
  }
}

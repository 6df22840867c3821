package dpc.host.guest.sweep;

import dpc.host.kernel.Kernel;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Finds the package names in the code that a method reaches: constants, and what the fields that it
 * reads hold now. The live objects also say which class answers a call on an interface.
 */
final class Names {

  private record Summary(Set<String> names, List<MethodNode> callees) {}

  private static final int DEEPEST = 5;
  /** A whole name, or the start or the end of one. */
  private static final Pattern NAME = Pattern.compile(
    "\\.?[a-z]\\w*(\\.[a-zA-Z]\\w*)+\\.?|\\.[a-z]\\w+|[a-z]\\w+\\."
  );
  /** Permissions, actions, features, classes and properties look much the same. */
  private static final Pattern OTHER_NAME = Pattern.compile(
    "(android|java|ro|persist|sys|debug|dalvik|pm|qemu|config)\\..*|.*\\.[A-Z]\\w*|.*\\.(xml|apk|jar|dex|so|txt|tmp|bak|dat|bin)"
  );

  /** Android's tables of actions and of power figures, whose keys would each cost an install. */
  private static final String OTHER_TABLE = "mProtectedBroadcasts";
  private static final String OTHER_CODE = "com/android/internal/os/PowerProfile";

  private final Map<String, Object> instances = new HashMap<>();
  private final Map<MethodNode, Summary> summaries = new HashMap<>();

  Names(Object service) {
    meet(service, service.getClass());
  }

  Set<String> from(List<MethodNode> entries) {
    Set<String> names = new TreeSet<>();
    Set<MethodNode> seen = new HashSet<>(entries);
    List<MethodNode> level = entries;
    for (int depth = 0; depth <= DEEPEST; depth++) {
      List<MethodNode> next = new ArrayList<>();
      for (MethodNode method : level) {
        Summary summary = summaries.computeIfAbsent(method, this::summarise);
        names.addAll(summary.names());
        for (MethodNode callee : summary.callees()) if (seen.add(callee)) next.add(callee);
      }
      level = next;
    }
    return names;
  }

  private Summary summarise(MethodNode method) {
    List<Object> held = new ArrayList<>(Constants.texts(method));
    List<MethodNode> callees = new ArrayList<>();
    boolean isOwnCode = false;
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof FieldInsnNode field) {
        held.addAll(itemsOf(read(field)));
      } else if (step instanceof MethodInsnNode call && isFollowed(call.owner)) {
        Object receiver = instances.get(call.owner);
        boolean isVirtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.itf;
        String owner = isVirtual && receiver != null ? receiver.getClass().getName() : call.owner;
        callees.add(Code.find(owner, call.name, call.desc));
        isOwnCode |= isOverlaid(owner);
      } else if (step instanceof InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
          if (!(argument instanceof Handle body)) continue;
          callees.add(Code.find(body.getOwner(), body.getName(), body.getDesc()));
          isOwnCode |= body.getOwner().equals("java/lang/String");
        }
      } else if (step instanceof TypeInsnNode made && made.desc.matches(".*(Lambda.*|\\$\\d+)")) {
        callees.addAll(Code.methodsOf(made.desc));
      }
    }
    callees.removeIf(callee -> callee == null);
    Set<String> names = new TreeSet<>();
    // A helper of the build's own may do the comparing.
    if (!isOwnCode && !Constants.comparesText(method)) return new Summary(names, callees);
    for (Object item : held) {
      String text =
        item instanceof Pattern pattern
          ? pattern.pattern()
          : item instanceof String plain
            ? plain
            : "";
      for (String part : text.replace("\\.", ".").replaceAll("\\.[*+]|[\\^$]", "").split("[,;|]")) {
        if (NAME.matcher(part).matches() && !OTHER_NAME.matcher(part).matches()) names.add(part);
      }
    }
    return new Summary(names, callees);
  }

  /** The framework's library is large and knows no callers, unless the build has replaced it. */
  private static boolean isFollowed(String owner) {
    if (owner.equals(OTHER_CODE)) return false;
    return !owner.startsWith("android/") || owner.endsWith("Internal") || isOverlaid(owner);
  }

  private static boolean isOverlaid(String owner) {
    return Kernel.classes().withoutOverlaid(List.of(owner)).isEmpty();
  }

  /** Null if it is no object, or no instance of its class has been met. */
  private Object read(FieldInsnNode access) {
    boolean isStatic = access.getOpcode() == Opcodes.GETSTATIC;
    Object owner = instances.get(access.owner);
    boolean isReadable = isStatic
      ? isFollowed(access.owner)
      : access.getOpcode() == Opcodes.GETFIELD && owner != null;
    if (!isReadable || access.desc.length() == 1 || access.name.equals(OTHER_TABLE)) return null;
    try {
      Class<?> type = Class.forName(
        access.owner.replace('/', '.'),
        false,
        Names.class.getClassLoader()
      );
      for (; type != null; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (!field.getName().equals(access.name) || !field.trySetAccessible()) continue;
          Object value = field.get(Modifier.isStatic(field.getModifiers()) ? null : owner);
          if (value != null) meet(value, value.getClass());
          return value;
        }
      }
      return null;
    } catch (ReflectiveOperationException | LinkageError unloadable) {
      return null;
    }
  }

  private void meet(Object object, Class<?> as) {
    if (as == null || as.getName().startsWith("java.")) return;
    if (instances.putIfAbsent(as.getName().replace('.', '/'), object) != null) return;
    meet(object, as.getSuperclass());
    for (Class<?> implemented : as.getInterfaces()) meet(object, implemented);
  }

  private static Collection<?> itemsOf(Object value) {
    if (value instanceof Object[] array) return Arrays.asList(array);
    if (value instanceof Collection<?> items) return items;
    if (value instanceof Map<?, ?> map) return map.keySet();
    return value == null ? List.of() : List.of(value);
  }
}

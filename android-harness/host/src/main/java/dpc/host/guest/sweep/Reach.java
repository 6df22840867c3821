package dpc.host.guest.sweep;

import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
 * Gathers the clues in the code that a method reaches: constants, and what the fields that it reads
 * hold now. The live objects also say which class answers a call on an interface.
 */
final class Reach {

  private record Summary(Clues clues, List<MethodNode> callees) {}

  private static final int DEEPEST = 5;
  private static final Pattern ANONYMOUS = Pattern.compile(".*(Lambda.*|\\$\\d+)");

  /** Android's tables of actions and of power figures, whose keys would each cost an install. */
  private static final String OTHER_TABLE = "mProtectedBroadcasts";
  private static final String OTHER_CODE = "com/android/internal/os/PowerProfile";

  private final Map<String, Object> instances = new HashMap<>();
  private final Map<MethodNode, Summary> summaries = new HashMap<>();

  Reach(Object service) {
    meet(service, service.getClass());
  }

  /** Every call passes through the handlers, and the bodies are the method's alone. */
  Clues from(List<MethodNode> bodies, List<MethodNode> handlers) {
    Clues clues = new Clues();
    List<MethodNode> level = new ArrayList<>(bodies);
    level.addAll(handlers);
    Set<MethodNode> seen = new HashSet<>(level);
    for (int depth = 0; !level.isEmpty(); depth++) {
      List<MethodNode> next = new ArrayList<>();
      for (MethodNode method : level) {
        Summary summary = summaries.computeIfAbsent(method, this::summarise);
        clues.add(summary.clues(), bodies.contains(method));
        if (depth >= DEEPEST && !summary.clues().isOwn) continue;
        for (MethodNode callee : summary.callees()) if (seen.add(callee)) next.add(callee);
      }
      level = next;
    }
    return clues;
  }

  private Summary summarise(MethodNode method) {
    String home = Code.ownerOf(method);
    Clues clues = new Clues();
    // Each text, and whether the build has added it.
    Map<String, Boolean> held = new LinkedHashMap<>();
    for (String text : Constants.texts(method)) held.put(text, Stock.lacks(home, text));
    clues.isOwn = Stock.lacks(home, "<init>") && Stock.lacks(home, method.name);
    List<MethodNode> callees = new ArrayList<>();
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof FieldInsnNode field) {
        boolean isOwnField = !field.name.contains("$") && Stock.lacks(home, field.name);
        for (Object item : itemsOf(read(field))) {
          String text = item instanceof Pattern pattern ? pattern.pattern() : textOf(item);
          if (text != null) held.putIfAbsent(
            text,
            isOwnField || Constants.isAdded(field.owner, text)
          );
        }
        if (isOwnField) clues.bootSwitches.putAll(BootSwitches.behind(field, method));
      } else if (step instanceof MethodInsnNode call && isFollowed(call.owner)) {
        Object receiver = instances.get(call.owner);
        boolean isVirtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.itf;
        String owner = isVirtual && receiver != null ? receiver.getClass().getName() : call.owner;
        callees.add(Code.find(owner, call.name, call.desc));
        // An enum's names stand in its initialiser.
        if (call.name.matches("valueOf|values") && Stock.lacks(call.owner, "<init>")) {
          callees.add(Code.find(call.owner, "<clinit>", "()V"));
        }
      } else if (step instanceof InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
          if (!(argument instanceof Handle body)) continue;
          callees.add(Code.find(body.getOwner(), body.getName(), body.getDesc()));
        }
      } else if (step instanceof TypeInsnNode made && ANONYMOUS.matcher(made.desc).matches()) {
        callees.addAll(Code.methodsOf(made.desc));
      }
    }
    callees.removeIf(callee -> callee == null);
    note(method, held, clues);
    return new Summary(clues, callees);
  }

  private static void note(MethodNode method, Map<String, Boolean> held, Clues clues) {
    boolean compares = Constants.comparesText(method);
    boolean comparesParts = Constants.comparesParts(method);
    held.forEach((text, isOwn) -> {
      // A helper may do the comparing, which is worth a try only in the build's own code.
      if (!compares && !isOwn) return;
      List<String> names = new ArrayList<>(PackageNames.matching(text, isOwn));
      if (isOwn && comparesParts) names.addAll(PackageNames.around(text));
      clues.names.addAll(names);
      if (isOwn) clues.ownNames.addAll(names);
      boolean isWord = Constants.isWord(text);
      clues.isOwn |= isOwn && (isWord || !names.isEmpty());
      if (isOwn && isWord) clues.words.add(text);
    });
    clues.isOwn |= !clues.bootSwitches.isEmpty();
    clues.words.addAll(Constants.words(method));
    clues.words.addAll(Constants.seededProperties(method));
    clues.numbers.addAll(Constants.numbers(method));
    clues.keys.addAll(Constants.keys(method));
    if (!clues.isOwn) return;
    clues.keys.addAll(Constants.keysIn("java/util/Map", method));
    clues.jsonKeys.addAll(Constants.keysIn("org/json/JSONObject", method));
  }

  private static String textOf(Object item) {
    return item instanceof String text ? text : null;
  }

  /** The framework's library is large and knows no callers, unless the build has replaced it. */
  private static boolean isFollowed(String owner) {
    if (owner.equals(OTHER_CODE)) return false;
    return (
      !owner.startsWith("android/") ||
      owner.endsWith("Internal") ||
      Kernel.classes().withoutOverlaid(List.of(owner)).isEmpty()
    );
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
        Reach.class.getClassLoader()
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
    } catch (ReflectiveOperationException | LinkageError | RigError unloadable) {
      // Reading a static field initialises its class, which may need what the host lacks.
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
    if (value instanceof Collection<?> items) return Arrays.asList(items.toArray());
    if (value instanceof Map<?, ?> map) return Arrays.asList(map.keySet().toArray());
    return value == null ? List.of() : List.of(value);
  }
}

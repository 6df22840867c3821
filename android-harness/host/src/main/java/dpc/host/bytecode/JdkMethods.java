package dpc.host.bytecode;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Type;

/** Android's {@code java.*} classes have methods that the running JDK's lack. */
final class JdkMethods {

  private static final Map<String, Set<String>> BY_CLASS = new ConcurrentHashMap<>();

  private JdkMethods() {}

  static boolean has(String internalName, String name, String descriptor) {
    return BY_CLASS.computeIfAbsent(internalName, JdkMethods::list).contains(name + descriptor);
  }

  private static Set<String> list(String internalName) {
    Class<?> type;
    try {
      type = Class.forName(
        internalName.replace('/', '.'),
        false,
        ClassLoader.getPlatformClassLoader()
      );
    } catch (ClassNotFoundException onlyOnAndroid) {
      return Set.of();
    }
    Set<String> methods = new HashSet<>();
    addAll(methods, type.getMethods());
    Class<?> ancestor = type.isInterface() ? Object.class : type;
    for (; ancestor != null; ancestor = ancestor.getSuperclass()) {
      addAll(methods, ancestor.getDeclaredMethods());
    }
    return methods;
  }

  private static void addAll(Set<String> names, Method[] methods) {
    for (Method method : methods) names.add(method.getName() + Type.getMethodDescriptor(method));
  }
}

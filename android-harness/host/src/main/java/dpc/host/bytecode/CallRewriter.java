package dpc.host.bytecode;

import dpc.host.bytecode.Forwarder.Member;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Keeps a method's calls away from this machine. It guards against accidents, not attacks. */
final class CallRewriter extends MethodVisitor {

  private static final Set<String> REFUSED_TYPES = Set.of(
    "java/net/Socket",
    "java/net/ServerSocket",
    "java/net/DatagramSocket",
    "java/net/MulticastSocket",
    "java/nio/channels/SocketChannel",
    "java/nio/channels/ServerSocketChannel",
    "java/nio/channels/DatagramChannel",
    "javax/net/SocketFactory",
    "javax/net/ssl/SSLSocketFactory"
  );
  private static final Set<String> REFUSED = Set.of(
    "System#exit",
    "Runtime#exit",
    "Runtime#halt",
    "Runtime#exec",
    "ProcessBuilder#start",
    "URL#openConnection",
    "URL#openStream",
    "URL#getContent",
    "InetAddress#getByName",
    "InetAddress#getAllByName",
    "InetAddress#getLocalHost",
    "InetAddress#isReachable"
  );
  /** The JDK has these, but they must not reach it. */
  private static final Set<String> DIVERTED = Set.of(
    "System#getenv",
    "System#loadLibrary",
    "System#gc",
    "Runtime#gc",
    "FileDescriptor#sync",
    "Paths#get",
    "Path#of",
    "ClassLoader#getSystemClassLoader"
  );
  /** Waits that have to end early when the clock runs ahead, each up to its last parameter. */
  private static final Set<String> DELAYS = Set.of(
    "Thread#sleep(J)",
    "TimeUnit#sleep(J)",
    "Timer#schedule(Ljava/util/TimerTask;J)",
    "ScheduledExecutorService#schedule(Ljava/lang/Runnable;JLjava/util/concurrent/TimeUnit;)",
    "ScheduledExecutorService#schedule(Ljava/util/concurrent/Callable;JLjava/util/concurrent/TimeUnit;)",
    "ScheduledThreadPoolExecutor#schedule(Ljava/lang/Runnable;JLjava/util/concurrent/TimeUnit;)"
  );
  private static final Set<String> TAKES_PATH = Set.of(
    "java/io/File",
    "java/io/FileInputStream",
    "java/io/FileOutputStream",
    "java/io/FileReader",
    "java/io/FileWriter",
    "java/io/RandomAccessFile"
  );
  private static final Set<String> HANDS_OVER = Set.of(
    "Executor#execute",
    "ExecutorService#execute",
    "ExecutorService#submit"
  );
  private static final String RUNNABLE = "Ljava/lang/Runnable;";
  private static final String STRING = "Ljava/lang/String;";

  private final Predicate<String> isPhantom;
  private final boolean isProbe;

  CallRewriter(MethodVisitor out, Predicate<String> isPhantom, boolean isProbe) {
    super(Opcodes.ASM9, out);
    this.isPhantom = isPhantom;
    this.isProbe = isProbe;
  }

  @Override
  public void visitMethodInsn(
    int opcode,
    String owner,
    String name,
    String descriptor,
    boolean isInterface
  ) {
    if (Patches.WINDOW_CALLBACK.equals(owner + "#" + name)) {
      super.visitInsn(Opcodes.POP);
      return;
    }
    boolean isJdk = owner.startsWith("java");
    if (isJdk || isPhantom.test(owner)) {
      Member member = Member.of(owner, name, descriptor, opcode == Opcodes.INVOKESTATIC);
      if (isJdk) guard(owner, member);
      if (!isJdk || isDiverted(owner, member)) {
        Forwarder.divert(mv, member, isJdk ? Forwarder.JDK_CALLS : Forwarder.NATIVES);
        return;
      }
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    if (isProbe && name.equals("getSystemService")) {
      super.visitInsn(Opcodes.DUP);
      Forwarder.callKernel(mv, "Trace", "gotService", "(Ljava/lang/Object;)V");
    }
  }

  @Override
  public void visitMaxs(int stack, int locals) {
    super.visitMaxs(Math.max(stack + 2, Forwarder.STACK), locals);
  }

  private void guard(String owner, Member member) {
    boolean isConstructor = member.name().equals("<init>");
    if (REFUSED_TYPES.contains(owner) || REFUSED.contains(member.key())) {
      super.visitLdcInsn(member.key());
      Forwarder.callKernel(mv, "Faults", "refuse", "(" + STRING + ")V");
    } else if (isProbe && isDecidedByKernel(owner, isConstructor)) {
      super.visitLdcInsn(member.key());
      Forwarder.callKernel(mv, "Trace", "leaveAndroid", "(" + STRING + ")V");
    } else if (isConstructor && TAKES_PATH.contains(owner)) {
      mapPath(member.descriptor());
    } else if (
      HANDS_OVER.contains(member.key()) && member.descriptor().startsWith("(" + RUNNABLE + ")")
    ) {
      super.visitInsn(Opcodes.DUP2);
      Forwarder.callKernel(
        mv,
        "Trace",
        "handOver",
        "(Ljava/lang/Object;" + RUNNABLE + ")" + RUNNABLE
      );
      super.visitInsn(Opcodes.SWAP);
      super.visitInsn(Opcodes.POP);
    }
  }

  /** On a device, Linux and SELinux decide what an app learns of files and network interfaces. */
  private static boolean isDecidedByKernel(String owner, boolean isConstructor) {
    if (owner.equals("java/io/File")) return !isConstructor;
    return (
      TAKES_PATH.contains(owner) ||
      owner.equals("java/nio/file/Files") ||
      owner.equals("java/net/NetworkInterface")
    );
  }

  private static boolean isDiverted(String owner, Member member) {
    if (!owner.startsWith("java/") || owner.startsWith("java/lang/invoke/")) return false;
    if (member.name().equals("<init>")) return false;
    String parameters = member.descriptor().substring(0, member.descriptor().indexOf(')') + 1);
    if (DELAYS.contains(member.key() + parameters)) return true;
    return (
      DIVERTED.contains(member.key()) || !JdkMethods.has(owner, member.name(), member.descriptor())
    );
  }

  private void mapPath(String descriptor) {
    int count = Type.getArgumentCount(descriptor);
    if (!descriptor.startsWith("(" + STRING) || count > 2) return;
    if (count == 2) super.visitInsn(Opcodes.SWAP);
    Forwarder.callKernel(mv, "Kernel", "path", "(" + STRING + ")" + STRING);
    if (count == 2) super.visitInsn(Opcodes.SWAP);
  }
}

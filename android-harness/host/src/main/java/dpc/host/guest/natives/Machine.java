package dpc.host.guest.natives;

import android.content.ContentProviderNative;
import android.content.pm.PackageManager;
import android.os.Process;
import android.util.Log;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.app.AppProcess;
import dpc.host.guest.app.Lifecycle;
import dpc.host.guest.release.AppRelease;
import dpc.host.guest.standin.SettingsProvider;
import dpc.host.guest.standin.StandIns;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.UsbBus;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.ProcessTable;
import dpc.host.kernel.Trace;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

/** What lies under the framework: the runtime, zygote, drivers and registries. */
final class Machine {

  private static final int LOG_PAYLOAD_BYTES = 4068;
  private static final long MEMORY_BYTES = 8L << 30;

  private Machine() {}

  static Object call(String method, Object[] args) throws IOException {
    return switch (method) {
      case "LocalServices#getService" -> StandIns.localService((Class<?>) args[0]);
      case "SystemServiceRegistry#getSystemServiceName" -> ManagerNames.serviceOf(
        (Class<?>) args[0]
      );
      case "ServiceManager#getIServiceManager" -> ServiceRegistry.PROXY;
      case
        "ServiceManager#waitForService",
        "ServiceManager#waitForServiceNative" -> ServiceRegistry.lookUp((String) args[0]);
      case "ConcurrentUtils#newFixedThreadPool" -> threadPool((int) args[0], (String) args[1]);
      case "Log#println_native" -> log((int) args[1], args[2], args[3]);
      case "Log#logger_entry_max_payload_native" -> LOG_PAYLOAD_BYTES;
      case "VMRuntime#newUnpaddedArray", "VMRuntime#newNonMovableArray" -> Array.newInstance(
        (Class<?>) args[1],
        (int) args[2]
      );
      case "VMRuntime#getCurrentInstructionSet", "VMRuntime#vmInstructionSet" -> "arm64";
      case
        "VMRuntime#is64Bit",
        "SELinux#native_restorecon",
        "SELinux#setFSCreateContext",
        "DexFile#isValidCompilerFilter",
        "PackageInstallerService#writeSessions",
        "PackageInstallerService#writeSessionsLocked",
        "ProcessList#writeLmkd",
        "ZygoteProcess#setApiDenylistExemptions",
        "ZygoteProcess#setApiBlacklistExemptions" -> true;
      case "NativeAllocationRegistry#registerNativeAllocation" -> (Runnable) () -> {};
      case "NativeAllocationRegistry#<clinit>" -> AppRelease.initAllocationRegistry();
      case "AconfigFlags#getFlagValue" -> ManifestFlags.valueOf((String) args[1]);
      case "NativeLibraryHelper#nativeOpenApk" -> 1L;
      case "NativeLibraryHelper#nativeFindSupportedAbi" -> PackageManager.NO_NATIVE_LIBRARIES;
      case "MemoryMappedFileDataSource#feedIntoDataDigester" -> digest(args);
      // An alarm driver that never fires. Without one, the service crashes on the minute's tick.
      case "AlarmManagerService#init" -> 1L;
      case
        "AlarmManagerService#waitForAlarm",
        "FileObserver$ObserverThread#observe" -> blockForever();
      // These drivers are not there. Given zero, their threads would spin.
      case "BatteryStatsService#nativeWaitWakeup", "LowMemDetector#init" -> -1;
      case "SELinux#fileSelabelLookup" -> "unlabeled";
      case "UsbDescriptorParser#getDescriptorString_native" -> UsbBus.stringAt((int) args[2]);
      case "Process#start" -> fork((int) args[2], (String[]) args[args.length - 1]);
      case "Process#sendSignal", "Process#sendSignalQuiet" -> signal((int) args[0], (int) args[1]);
      case "Process#killProcessGroup" -> signal((int) args[1], Process.SIGNAL_KILL);
      case "Process#getTotalMemory" -> MEMORY_BYTES;
      case "Process#getPids" -> new int[0];
      case "ApplicationSharedMemory#nativeWriteSystemFeaturesCache" -> Kernel.sharedFeatures = (
        (int[]) args[1]
      ).clone();
      case "ApplicationSharedMemory#nativeReadSystemFeaturesCache" -> Kernel.sharedFeatures.clone();
      case "LoadedApk#getClassLoader" -> Self.PROCESS;
      case "ActivityThread#acquireProvider" -> acquireProvider(args);
      case "ActivityThread$ApplicationThread#scheduleTransaction" -> Lifecycle.acknowledge(args[1]);
      case "WindowManagerService$LocalService#isUidFocused" -> Activities.isFocused((int) args[1]);
      default -> Compositor.call(method, args);
    };
  }

  /** Packages are parsed in turn, so that each has the same uid on every boot. */
  private static ExecutorService threadPool(int size, String name) {
    return Executors.newFixedThreadPool(name.startsWith("package-parsing") ? 1 : size, task ->
      Self.PROCESS.newThread(name, task)
    );
  }

  private static int log(int priority, Object tag, Object message) {
    if (priority < Log.INFO) return 0;
    char level = "IWEF".charAt(Math.min(priority, Log.ASSERT) - Log.INFO);
    System.err.println(level + " " + Self.PROCESS.uid() + " " + tag + ": " + message);
    return 1;
  }

  /** Signatures are really verified; only the mapping of the file is replaced. */
  private static Object digest(Object[] args) throws IOException {
    ByteBuffer part = ByteBuffer.allocate((int) args[3]);
    long position = Reflect.<Long>get(args[0], "mFilePosition") + (long) args[2];
    // Closing this stream would close the caller's descriptor.
    new FileInputStream(Reflect.<FileDescriptor>get(args[0], "mFd"))
      .getChannel()
      .read(part, position);
    return Reflect.call(args[1], "consume", part.flip());
  }

  private static Object blockForever() {
    new Semaphore(0).acquireUninterruptibly();
    return null;
  }

  private static Process.ProcessStartResult fork(int uid, String[] zygoteArgs) {
    long sequence = Long.parseLong(zygoteArgs[0].substring("seq=".length()));
    AndroidProcess child = ProcessTable.fork(uid);
    // How a process comes up is the same for every app, and no part of the call that started it.
    Runnable main = () -> child.call(AppProcess.class.getName(), "main", sequence);
    child.newThread("main", () -> Trace.within(null, main)).start();
    Process.ProcessStartResult result = new Process.ProcessStartResult();
    result.pid = child.pid();
    return result;
  }

  private static Object signal(int pid, int signal) {
    if (signal == Process.SIGNAL_KILL) ProcessTable.kill(pid);
    return null;
  }

  /** There are no providers but the scripted settings, and those that a process made itself. */
  private static Object acquireProvider(Object[] args) {
    if (args[2].equals("settings")) {
      return ContentProviderNative.asInterface(ServiceRegistry.lookUp(SettingsProvider.SERVICE));
    }
    Object own = Reflect.call(
      args[0],
      "acquireExistingProvider",
      args[1],
      args[2],
      args[3],
      args[4]
    );
    if (own == null) Self.note(Trace.Kind.ABSENT, "provider " + args[2]);
    return own;
  }
}

package dpc.host.guest.natives;

import android.system.ErrnoException;
import android.system.OsConstants;
import android.system.StructStat;
import android.system.StructStatVfs;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.Trace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** The few system calls that booting and installing need. */
final class Linux {

  private static final Map<String, Integer> CONSTANTS = Map.of(
    "ENOENT",
    2,
    "EEXIST",
    17,
    "S_IFMT",
    0170000,
    "S_IFDIR",
    040000,
    "S_IFREG",
    0100000
  );
  private static final int DIRECTORY_MODE = 040771;
  private static final int FILE_MODE = 0100660;
  private static final int DEVICE_MODE = 020660;
  private static final long BLOCK = 4096;
  private static final long FREE_BLOCKS = 1 << 22;

  private Linux() {}

  @SuppressWarnings("deprecation")
  static Object call(String method, Object[] args) throws IOException, ErrnoException {
    switch (method) {
      case "getuid", "geteuid", "getgid", "nativeGetuid", "nativeGeteuid", "nativeGetgid":
        return Self.PROCESS.uid();
      case "getpid", "nativeGetpid":
        return Self.PROCESS.pid();
      case "gettid", "nativeGettid":
        return (int) Thread.currentThread().getId();
      case "sysconf":
        return BLOCK;
      case "initConstants":
        CONSTANTS.forEach((name, value) -> Reflect.set(OsConstants.class, name, value));
        return null;
      default:
        Object result = callOnFile(method, args);
        if (result != Natives.UNIMPLEMENTED) Self.note(Trace.Kind.SCRIPTED, "the file system");
        return result;
    }
  }

  private static Object callOnFile(String method, Object[] args)
    throws IOException, ErrnoException {
    switch (method) {
      case "mkdir":
        return fileAt(args[1]).mkdirs();
      case "rename":
        // The installer makes the target's parents by relative path, as it runs in "/".
        Path target = fileAt(args[2]).toPath();
        Files.createDirectories(target.getParent());
        return Files.move(fileAt(args[1]).toPath(), target, StandardCopyOption.REPLACE_EXISTING);
      case "stat", "lstat":
        File file = fileAt(args[1]);
        if (!file.exists()) throw new ErrnoException(method, OsConstants.ENOENT);
        return status(
          file.isDirectory() ? DIRECTORY_MODE : FILE_MODE,
          file.length(),
          file.lastModified()
        );
      case "fstat":
        return status(DEVICE_MODE, 0, 0);
      case "statvfs":
        return new StructStatVfs(
          BLOCK,
          BLOCK,
          2 * FREE_BLOCKS,
          FREE_BLOCKS,
          FREE_BLOCKS,
          0,
          0,
          0,
          0,
          0,
          255
        );
      case "getxattr":
        // The serial number of the folder's user.
        return new byte[] { '0' };
      default:
        return Natives.UNIMPLEMENTED;
    }
  }

  private static StructStat status(int mode, long size, long modifiedMillis) {
    int owner = android.os.Process.SYSTEM_UID;
    return new StructStat(
      0,
      0,
      mode,
      1,
      owner,
      owner,
      0,
      size,
      0,
      modifiedMillis / 1000,
      0,
      BLOCK,
      0
    );
  }

  private static File fileAt(Object devicePath) {
    return new File(Kernel.path((String) devicePath));
  }
}

package dpc.driver;

import android.app.Instrumentation;
import android.app.UiAutomation;
import android.content.Context;
import android.os.Build;
import android.os.ParcelFileDescriptor;
import android.os.Process;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The device that the driver runs on, and the shell's powers over it. */
final class Device {

  private static final long POLL_MS = 100;
  static final int UIDS_PER_USER = 100_000;

  final Instrumentation instrumentation;
  final Context context;
  final Apps apps;
  /** {@code pm} defaults to user 0, and an instrumentation runs as the current user. */
  final int user = Process.myUid() / UIDS_PER_USER;
  long shellLimitMs = 45_000;
  private String[] borrowed;

  Device(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
    context = instrumentation.getTargetContext();
    apps = new Apps(this);
  }

  /**
   * Gives the command's standard output. No shell reads it: it is split at spaces, and there is no
   * exit status, so read back whatever it was meant to change.
   */
  String shell(String command) throws IOException {
    UiAutomation automation = instrumentation.getUiAutomation();
    return inTime(command, () -> textOf(automation.executeShellCommand(command)));
  }

  /** The same, with standard input. That method is public from API 31, and a test API before. */
  String shell(String command, byte[] input) throws IOException {
    ParcelFileDescriptor[] pipes = instrumentation.getUiAutomation().executeShellCommandRw(command);
    return inTime(command, () -> {
      try (OutputStream stream = new ParcelFileDescriptor.AutoCloseOutputStream(pipes[1])) {
        stream.write(input);
      }
      return textOf(pipes[0]);
    });
  }

  /** Lends the driver, and never a probe app, these permissions of the shell's. None means all. */
  <T> T asShell(Callable<T> work, String... permissions) throws Exception {
    try (Undo undo = new Undo()) {
      borrowUntil(undo, permissions);
      return work.call();
    }
  }

  /** The same, for the rest of a trial. */
  void borrowUntil(Undo undo, String... permissions) throws Skip {
    if (Build.VERSION.SDK_INT < 29) throw new Skip("the shell lends its permissions from API 29");
    String[] outer = borrowed;
    undo.add(() -> borrow(outer));
    borrow(permissions);
  }

  byte[] readAsset(String name) throws IOException {
    return bytesOf(instrumentation.getContext().getAssets().open(name));
  }

  /** Whether the condition came to hold in time. */
  static boolean await(long limitMs, Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(limitMs);
    while (!condition.call()) {
      if (System.nanoTime() - end > 0) return false;
      Thread.sleep(POLL_MS);
    }
    return true;
  }

  /** A command that waits for a dialog never ends, since nobody answers. */
  private String inTime(String command, Callable<String> work) throws IOException {
    FutureTask<String> output = new FutureTask<>(work);
    Thread reader = new Thread(output, "shell");
    reader.setDaemon(true);
    reader.start();
    try {
      return output.get(shellLimitMs, TimeUnit.MILLISECONDS);
    } catch (TimeoutException stalled) {
      throw new InterruptedIOException(command + " did not end within " + shellLimitMs + " ms");
    } catch (ExecutionException | InterruptedException failure) {
      throw new IOException(command + " failed: " + failure.getMessage(), failure);
    }
  }

  private void borrow(String[] permissions) {
    UiAutomation automation = instrumentation.getUiAutomation();
    borrowed = permissions;
    if (permissions == null) automation.dropShellPermissionIdentity();
    else if (permissions.length == 0) automation.adoptShellPermissionIdentity();
    else automation.adoptShellPermissionIdentity(permissions);
  }

  private static String textOf(ParcelFileDescriptor output) throws IOException {
    byte[] bytes = bytesOf(new ParcelFileDescriptor.AutoCloseInputStream(output));
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /** Android has {@code readAllBytes} only from API 33. */
  private static byte[] bytesOf(InputStream source) throws IOException {
    try (InputStream stream = source) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      byte[] buffer = new byte[8192];
      for (int count; (count = stream.read(buffer)) >= 0; ) bytes.write(buffer, 0, count);
      return bytes.toByteArray();
    }
  }
}

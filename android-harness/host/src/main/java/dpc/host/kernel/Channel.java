package dpc.host.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The link to Node: one JSON value a line, each way. Standard error is Android's log. */
public final class Channel {

  private static final InputStream IN = System.in;
  private static final PrintStream OUT = new PrintStream(
    new FileOutputStream(FileDescriptor.out),
    true,
    UTF_8
  );
  private static final BlockingQueue<String> REQUESTS = new LinkedBlockingQueue<>();
  private static final int DELETE_ATTEMPTS = 100;
  private static final int INTERRUPTED = 130;
  private static File work;
  private static volatile int status;

  private Channel() {}

  /** Takes the standard streams away from Android and from probes. */
  public static void open(Path workFolder) {
    work = workFolder.toFile();
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    // Ctrl-C reaches the whole process group.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> end(INTERRUPTED)));
  }

  /** Standard input also closes when Node is killed, so no JVM and no folder outlives it. */
  public static void readUntilClosed(Runnable lastTask) throws IOException {
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(IN, UTF_8))) {
      lines.lines().forEach(REQUESTS::add);
      lastTask.run();
    } finally {
      end(status);
    }
  }

  /** Tells Node that no answer will come. Node reads the log, and then closes standard input. */
  public static void giveUp() {
    status = 1;
    OUT.close();
  }

  public static String receive() throws InterruptedException {
    return REQUESTS.take();
  }

  public static void send(String json) {
    OUT.println(json);
  }

  /** The only way out, so that nothing halts the JVM while its folder is half removed. */
  private static synchronized void end(int exitStatus) {
    // Android's threads may still be writing there.
    for (int attempt = 0; attempt < DELETE_ATTEMPTS && work.exists(); attempt++) delete(work);
    Runtime.getRuntime().halt(exitStatus);
  }

  private static void delete(File file) {
    File[] children = file.listFiles();
    if (children != null) for (File child : children) delete(child);
    file.delete();
  }
}

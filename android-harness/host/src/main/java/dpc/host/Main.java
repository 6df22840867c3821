package dpc.host;

import dpc.host.bytecode.ClassSource;
import dpc.host.image.ApkMaker;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Channel;
import dpc.host.kernel.Faults;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.ProcessTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Boots Android, then runs the trials that arrive on standard input until it closes. */
public final class Main {

  private Main() {}

  /**
   * Takes a work folder, an image, aapt2, the runtime's classes, the framework, its class pack, that
   * of the overlays, and the overlays.
   */
  public static void main(String[] args) throws IOException {
    Path work = Path.of(args[0]).toRealPath();
    Path image = Path.of(args[1]);
    Channel.open(work);
    ClassSource classes = new ClassSource(
      Path.of(args[3]),
      Path.of(args[4]),
      Path.of(args[5]),
      Arrays.stream(args, 7, args.length).map(Path::of).toList(),
      Path.of(args[6])
    );
    Path root = work.resolve("root");
    Kernel.start(root, classes, new ApkMaker(image, Path.of(args[2]), root.resolve("tmp")));
    Thread.setDefaultUncaughtExceptionHandler(Faults::crashed);
    AndroidProcess system = ProcessTable.forkSystem();
    new Thread(Idle.THREADS, () -> direct(system), "director").start();
    Channel.readUntilClosed(classes::savePack);
  }

  private static void direct(AndroidProcess system) {
    try {
      system.call("dpc.host.guest.trial.Director", "serve");
    } catch (Throwable failure) {
      failure.printStackTrace();
    }
    Channel.giveUp();
  }
}

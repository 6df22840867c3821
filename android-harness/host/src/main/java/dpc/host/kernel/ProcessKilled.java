package dpc.host.kernel;

/** Unwinds a thread of a process that was killed, so that its classes can be unloaded. */
public final class ProcessKilled extends Error {

  private static final long serialVersionUID = 1;

  ProcessKilled() {
    super("the process was killed");
  }
}

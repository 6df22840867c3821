package dpc.host.guest;

import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.ClassSpace;
import dpc.host.kernel.Trace;

/** The process that this copy of the guest runtime is in. */
public final class Self {

  public static final AndroidProcess PROCESS = ClassSpace.processOf(Self.class);

  private Self() {}

  /** Records what answered this process, if it is working for the probe. */
  public static void note(Trace.Kind kind, String name) {
    Trace.note(kind, name, PROCESS.isSubject());
  }
}

package dpc.host.kernel;

/**
 * The rig broke. It is an Error so that it cannot pass for one of Android's refusals, and it is on
 * record from the moment it is made, so that catching it hides nothing.
 */
public final class RigError extends Error {

  private static final long serialVersionUID = 1;

  public RigError(String message) {
    super(message);
    Faults.add(message, this);
  }
}

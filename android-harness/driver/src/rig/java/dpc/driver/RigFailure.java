package dpc.driver;

/** The rig broke, which says nothing of the build. The message is the case's reason. */
final class RigFailure extends Exception {

  private static final long serialVersionUID = 1;

  RigFailure(String reason) {
    super(reason);
  }
}

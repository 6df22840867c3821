package dpc.driver;

/** This device cannot run the case. The message says why. */
final class Skip extends Exception {

  private static final long serialVersionUID = 1;

  Skip(String reason) {
    super(reason);
  }
}

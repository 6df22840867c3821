package dpc.script;

/** An app could not be made as the spec describes it, and the system is none the worse. */
public final class Unfit extends Exception {

  private static final long serialVersionUID = 1;

  public Unfit(String message) {
    super(message);
  }
}

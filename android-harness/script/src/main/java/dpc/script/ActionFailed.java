package dpc.script;

/** An action did not have its effect, so the trial proves nothing. */
public final class ActionFailed extends Exception {

  private static final long serialVersionUID = 1;

  public ActionFailed(String message) {
    super(message);
  }
}

package dpc.script;

/** Has the judged call made, and records what comes of it. */
public interface Observer {
  /** The probe gets its receiver and its arguments. Effects are watched from here on. */
  void prepare(Invocation invocation) throws Exception;

  /** It may be made again. */
  void call() throws Exception;

  /** A call that is not judged follows the judged one. What it brings about is no effect of that. */
  void pause() throws Exception;

  /** That call is over. */
  void resume() throws Exception;

  /** An action has come after the call. What that brought to the screen is no effect of the call. */
  void afterAction() throws Exception;

  /** Sends what only a listener can hear. Android decides whether the app does. */
  void offerSeeds() throws Exception;

  /** Waits for what may still come. */
  void finish() throws Exception;

  /** Forgets the effects that the system has dropped since. */
  void recount() throws Exception;
}

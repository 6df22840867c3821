package dpc.probe;

/** The one invocation under test, with nothing before or after it. */
@FunctionalInterface
public interface Call {
  /** Returns what the API returned, or null for a void method. */
  Object make() throws Exception;
}

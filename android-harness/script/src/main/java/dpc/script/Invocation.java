package dpc.script;

import java.util.HashMap;
import java.util.Map;

/** A probe, and what it is given. */
public final class Invocation {

  public final String probeClass;
  /** Texts, numbers and booleans, by parameter. An app or a user that is taken is here as its id. */
  public final Map<String, Object> args;
  /** The names of the saved results that it takes, by parameter. */
  public final Map<String, String> takes = new HashMap<>();
  /** Those results by their names, as {@link App#saved} gave them. */
  public final Map<String, Object> saved = new HashMap<>();

  Invocation(String probeClass, Map<String, Object> args) {
    this.probeClass = probeClass;
    this.args = args;
  }
}

package dpc.probe;

import android.os.Bundle;
import android.os.IBinder;
import android.os.Parcelable;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;

/** The probes that one process runs in a trial, and the results that they save for each other. */
public final class Runs {

  private static final String VALUE = "value";

  private final Executor encoding;
  /** What a probe has registered has to outlive its call. */
  private final List<ProbeRun> runs = new ArrayList<>();
  private final Map<String, Object> own = new HashMap<>();

  /**
   * The executor runs, on the calling thread, all that reads a value. A target can use it to keep
   * those reads from reaching the system.
   */
  public Runs(Executor encoding) {
    this.encoding = encoding;
  }

  /**
   * {@code takes} has the names of saved results by parameter, and {@code saved} what {@link #save}
   * gave for each name, in this process or another.
   */
  @SuppressWarnings("deprecation")
  public ProbeRun add(Map<String, ?> given, Map<String, String> takes, Map<String, Bundle> saved) {
    Map<String, Object> args = new HashMap<>(given);
    takes.forEach((parameter, name) ->
      args.put(parameter, own.containsKey(name) ? own.get(name) : saved.get(name).get(VALUE))
    );
    runs.add(new ProbeRun(args, encoding));
    return last();
  }

  public ProbeRun last() {
    return runs.get(runs.size() - 1);
  }

  /** Keeps the last probe's result. The bundle is empty if that cannot leave this process. */
  public Bundle save(String name) {
    Object value = last().result();
    own.put(name, value);
    Bundle bundle = new Bundle();
    if (value instanceof Parcelable) bundle.putParcelable(VALUE, (Parcelable) value);
    else if (value instanceof IBinder) bundle.putBinder(VALUE, (IBinder) value);
    else if (value instanceof Serializable) bundle.putSerializable(VALUE, (Serializable) value);
    return bundle;
  }
}

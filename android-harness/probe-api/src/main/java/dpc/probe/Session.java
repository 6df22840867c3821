package dpc.probe;

import android.app.Activity;
import android.app.Service;
import android.content.Intent;
import android.os.Handler;
import android.os.IBinder;
import java.util.concurrent.Executor;

/** What the rig lends a probe for one trial. */
public interface Session {
  /**
   * An action that no manifest declares. Another app broadcasts it after the call, with the seed as
   * an extra, and the rig reports it as an effect when the probe sends it.
   */
  String ACTION = "dpc.action.PING";

  /** Another installed app, which holds the seeds and never deals with the probe's app. */
  String OTHER_PACKAGE = "dpc.bystander";

  /** An activity that the probe's app and the other app both declare and export. */
  String ACTIVITY = "dpc.probe.ProbeActivity";

  /** A service that the probe's app declares. */
  String SERVICE = "dpc.probe.ProbeService";

  /** A receiver that the probe's app declares and exports. */
  String RECEIVER = "dpc.probe.ProbeReceiver";

  /** Reports that a callback ran. Every method of a probe's callbacks calls this. */
  void record(String callback, Object... args);

  /** Keeps a callback alive: Android holds some weakly, and a lost one looks like a refusal. */
  <T> T keep(T callback);

  /** Runs callbacks, on another thread than the probe's. */
  Executor executor();

  /** A handler of that same thread. */
  Handler handler();

  /** The activity that brought the app to the foreground. It throws if the app has none. */
  Activity activity();

  /** The running instance of {@link #SERVICE}, which is bound for the purpose. */
  Service service() throws Exception;

  /** The last intent that {@link #RECEIVER} or {@link #SERVICE} got. It throws if none has come. */
  Intent received();

  /** The binder of the system service that has this AIDL interface. It throws if none has. */
  IBinder binder(String descriptor) throws Exception;

  /** An argument that the spec gives, by parameter name. */
  String stringArg(String name);

  long longArg(String name);

  double doubleArg(String name);

  boolean booleanArg(String name);

  /** An argument that the spec has under {@code takes}. A user comes as its id or its handle. */
  <T> T takenArg(String name, Class<T> type);
}

package dpc.probe;

import android.content.Context;

/** Calls one API, and holds no opinion on what should happen. */
public interface Probe {
  /**
   * Gets the receiver and the arguments, and returns the call without making it. Whatever is thrown
   * here is reported as "the call was not reached", never as the API's refusal.
   */
  Call prepare(Context context, Session session) throws Exception;
}

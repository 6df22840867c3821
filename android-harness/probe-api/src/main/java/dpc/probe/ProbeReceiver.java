package dpc.probe;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The receiver of {@link Session#RECEIVER}. */
public final class ProbeReceiver extends BroadcastReceiver {

  /** A broadcast with this extra is being handled until {@link #finishAll}. */
  public static final String HOLD = "dpc.hold";

  private static final Queue<PendingResult> held = new ConcurrentLinkedQueue<>();
  private static volatile String heldAction;

  @Override
  public void onReceive(Context context, Intent intent) {
    Components.got(intent);
    if (!intent.hasExtra(HOLD)) return;
    heldAction = intent.getAction();
    held.add(goAsync());
  }

  public static boolean isHandling(String action) {
    return !held.isEmpty() && action.equals(heldAction);
  }

  public static void finishAll() {
    while (!held.isEmpty()) held.remove().finish();
  }
}

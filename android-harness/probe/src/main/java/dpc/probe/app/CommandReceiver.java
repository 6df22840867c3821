package dpc.probe.app;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;

/**
 * Takes the driver's commands, as ordered broadcasts whose result is the answer. The manifest opens
 * it only to the driver's signature. A bound service or a provider would lend this process the
 * importance of the instrumented driver, and it would never be in the background.
 */
public final class CommandReceiver extends BroadcastReceiver {

  private static Commands commands;

  @Override
  public void onReceive(Context context, Intent intent) {
    if (commands == null) commands = new Commands(context.getApplicationContext());
    setResultExtras(commands.apply(intent.getExtras()));
  }
}

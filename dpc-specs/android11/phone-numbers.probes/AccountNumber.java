package dpc.probes;

import android.content.Context;
import android.telecom.PhoneAccountHandle;
import android.telecom.TelecomManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks for the number of the first account that can place calls. */
public final class AccountNumber implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    TelecomManager manager = Objects.requireNonNull(context.getSystemService(TelecomManager.class));
    PhoneAccountHandle account = manager.getCallCapablePhoneAccounts().get(0);
    return () -> manager.getLine1Number(account);
  }
}

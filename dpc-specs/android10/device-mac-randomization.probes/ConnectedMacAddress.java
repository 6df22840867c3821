package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiInfo;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Reads the address that the present connection uses. */
public final class ConnectedMacAddress implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiInfo connection = context.getSystemService(WifiManager.class).getConnectionInfo();
    Objects.requireNonNull(connection, "no connection");
    return () -> connection.getMacAddress();
  }
}

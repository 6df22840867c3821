package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiInfo;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Reads the address of the access point in use. */
public final class ConnectedAccessPoint implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiInfo connection = context.getSystemService(WifiManager.class).getConnectionInfo();
    Objects.requireNonNull(connection, "no WifiInfo");
    return () -> connection.getBSSID();
  }
}

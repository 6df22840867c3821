package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiConfiguration;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** An app may change only a network that it added, so no saved network of the device is touched. */
public final class UpdateOwnNetwork implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager manager = Objects.requireNonNull(context.getSystemService(WifiManager.class));
    WifiConfiguration network = new WifiConfiguration();
    network.SSID = "\"dpc-probe\"";
    network.allowedKeyManagement.set(WifiConfiguration.KeyMgmt.NONE);
    network.networkId = session.takenArg("netId", Integer.class);
    return () -> manager.updateNetwork(network);
  }
}

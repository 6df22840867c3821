package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiConfiguration;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Adds an open network, which goes when the app is uninstalled. */
public final class AddOwnNetwork implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager manager = Objects.requireNonNull(context.getSystemService(WifiManager.class));
    WifiConfiguration network = new WifiConfiguration();
    network.SSID = "\"dpc-probe\"";
    network.allowedKeyManagement.set(WifiConfiguration.KeyMgmt.NONE);
    return () -> manager.addNetwork(network);
  }
}

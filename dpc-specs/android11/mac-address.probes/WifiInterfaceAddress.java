package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.net.NetworkInterface;
import java.util.Objects;

/** Asks the Wi-Fi interface by its usual name. */
public final class WifiInterfaceAddress implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    NetworkInterface wifi = Objects.requireNonNull(NetworkInterface.getByName("wlan0"), "no wlan0");
    return () -> wifi.getHardwareAddress();
  }
}

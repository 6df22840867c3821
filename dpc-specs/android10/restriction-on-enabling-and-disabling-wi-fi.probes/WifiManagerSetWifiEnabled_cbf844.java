// dpc-probe: 1
// call: android.net.wifi.WifiManager#setWifiEnabled(boolean)
// args: enabled
// release: 10
// maker: synth
// inputs: sha256:3e0ff9646ac7b6609eccf9f84b087b8b599a625c8f5d21f10f8d56c24ec8a976
// body: sha256:74a1af290bdad0eb23ae745f6fb368168db595e0728bd0dc822924a2f636c0e2

package dpc.probes;

import android.content.Context;
import android.net.wifi.WifiManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class WifiManagerSetWifiEnabled_cbf844 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    WifiManager wifiManager = context.getSystemService(WifiManager.class);
    boolean enabled = session.booleanArg("enabled");
    Objects.requireNonNull(wifiManager, "no WifiManager");
    return () -> wifiManager.setWifiEnabled(enabled);
  }
}

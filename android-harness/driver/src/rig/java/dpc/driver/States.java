package dpc.driver;

import android.content.Context;
import android.content.res.Resources;
import android.net.wifi.WifiManager;
import android.provider.Settings;
import android.telephony.TelephonyManager;

/** The needs that a device tells by itself: {@code STATES} of {@code src/targets/harness/needs.ts}. */
@SuppressWarnings("deprecation")
final class States {

  private States() {}

  static boolean holds(String state, Context context) throws RigFailure {
    switch (state) {
      case "wifi-on":
        WifiManager wifi = context.getSystemService(WifiManager.class);
        return wifi != null && wifi.isWifiEnabled();
      case "bluetooth-on":
        String setting = Settings.Global.BLUETOOTH_ON;
        return Settings.Global.getInt(context.getContentResolver(), setting, 0) == 1;
      case "sim-card":
        TelephonyManager telephony = context.getSystemService(TelephonyManager.class);
        return telephony != null && telephony.getSimState() == TelephonyManager.SIM_STATE_READY;
      case "english":
        return Resources.getSystem().getConfiguration().locale.getLanguage().equals("en");
      default:
        throw new RigFailure("the driver cannot tell " + state);
    }
  }
}

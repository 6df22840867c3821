package dpc.driver;

import android.content.Context;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.telephony.TelephonyManager;

/** The device's own identifiers, which cannot be planted, as the shell may read them. */
@SuppressWarnings("deprecation")
final class Identifiers {

  /** Anything shorter would be found by chance. */
  private static final int SHORTEST = 6;

  private Identifiers() {}

  /** Null if the device has none, or does not tell the shell. */
  static String lookUp(Device device, String name) throws Exception {
    String value = ask(device, name);
    return value == null || value.isEmpty() ? null : value;
  }

  /** Whether the device says that it has none. One that does not tell the shell may have one. */
  static boolean isMissing(Device device, String name) throws Exception {
    return "".equals(ask(device, name));
  }

  /** Empty if the device has none, and null if it does not tell. */
  private static String ask(Device device, String name) throws Exception {
    String value;
    try {
      value = device.asShell(() -> read(device.context, name));
    } catch (UnsupportedOperationException noSuchHardware) {
      return "";
    } catch (Skip | SecurityException | ReflectiveOperationException unreadable) {
      return null;
    }
    return value == null || value.length() < SHORTEST || value.equals(Build.UNKNOWN) ? "" : value;
  }

  private static String read(Context context, String name) throws ReflectiveOperationException {
    if (name.equals("serial")) return Build.getSerial();
    if (name.equals("factory-mac")) return factoryMac(context.getSystemService(WifiManager.class));
    TelephonyManager telephony = context.getSystemService(TelephonyManager.class);
    if (telephony == null) return null;
    if (name.equals("iccid")) return telephony.getSimSerialNumber();
    if (name.equals("imsi")) return telephony.getSubscriberId();
    if (name.equals("phone-number")) return telephony.getLine1Number();
    throw new IllegalArgumentException("the driver cannot look up the seed " + name);
  }

  /** A system API, so it is not in the SDK. */
  private static String factoryMac(WifiManager wifi) throws ReflectiveOperationException {
    if (wifi == null) return null;
    String[] addresses = (String[]) WifiManager.class
      .getMethod("getFactoryMacAddresses")
      .invoke(wifi);
    return addresses == null || addresses.length == 0 ? null : addresses[0];
  }
}

package dpc.driver.standin;

import android.net.wifi.WifiManager;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowWifiManager;

/** Adds the system API that Robolectric's own shadow lacks. */
@Implements(WifiManager.class)
public class FactoryAddress extends ShadowWifiManager {

  public static final String MAC = "3c:28:6d:0a:1b:2c";

  public FactoryAddress() {}

  @Implementation
  protected String[] getFactoryMacAddresses() {
    return new String[] { MAC };
  }
}

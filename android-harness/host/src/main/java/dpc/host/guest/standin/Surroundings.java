package dpc.host.guest.standin;

import android.content.ContentProviderNative;
import android.net.NetworkRequest;
import android.os.PowerSaveState;
import android.telephony.TelephonyManager;
import android.view.Display;
import android.view.DisplayInfo;
import dpc.host.guest.natives.BinderDriver;
import dpc.host.guest.release.ServerRelease;
import dpc.host.kernel.Kernel;

/** The scripted answers: facts about the device, and never a decision under test. */
public final class Surroundings {

  private static final int WIDTH = 1080;
  private static final int HEIGHT = 1920;
  private static final long FREE_BYTES = 1L << 34;

  private Surroundings() {}

  public static void install() {
    Kernel.SERVICES.put(AnyService.NAME, BinderDriver.export(new AnyService()));
    Kernel.SERVICES.put(
      SettingsProvider.SERVICE,
      BinderDriver.export(StandIns.of(ContentProviderNative.class))
    );
    // The device is awake and unlocked, with free storage and no battery saver.
    always(
      true,
      "IPowerManager#isInteractive",
      "IPowerManager#isDisplayInteractive",
      "WindowManagerPolicy#isScreenOn"
    );
    always(false, "WindowManagerPolicy#okToAnimate");
    always(false, "ITrustManager#isDeviceLocked");
    always(true, "IStorageManager#isUserKeyUnlocked", "IStorageManager#isCeStorageUnlocked");
    always(FREE_BYTES, "IStorageManager#getAllocatableBytes");
    always(
      new PowerSaveState.Builder().build(),
      "PowerManagerInternal#getLowPowerState",
      "IPowerManager#getPowerSaveState"
    );
    always(true, "IThermalService#registerThermalStatusListener");
    // There is no network. The library refuses to withdraw a request that got no receipt.
    StandIns.script("IConnectivityManager#requestNetwork", args ->
      new NetworkRequest.Builder().build()
    );
    always(TelephonyManager.SIM_STATE_LOADED, "ITelephony#getSimStateForSlotIndex");
    // No app has carrier privileges.
    always(0, "ITelephony#getCarrierPrivilegeStatus", "ITelephony#getCarrierPrivilegeStatusForUid");
    ServerRelease.scriptSurroundings();
  }

  /** One lit display. Like a device's, it appears only after the system's contexts are made. */
  public static void connectDisplay() {
    DisplayInfo display = new DisplayInfo();
    display.logicalWidth = display.appWidth = WIDTH;
    display.logicalHeight = display.appHeight = HEIGHT;
    display.logicalDensityDpi = 160;
    display.supportedModes = new Display.Mode[] { new Display.Mode(0, WIDTH, HEIGHT, 60) };
    display.state = Display.STATE_ON;
    display.type = Display.TYPE_INTERNAL;
    display.flags = Display.FLAG_TRUSTED;
    display.uniqueId = "local:0";
    always(display, "IDisplayManager#getDisplayInfo", "DisplayManagerInternal#getDisplayInfo");
    always(new int[] { Display.DEFAULT_DISPLAY }, "IDisplayManager#getDisplayIds");
    StandIns.script("DisplayManagerInternal#getNonOverrideDisplayInfo", args -> {
      ((DisplayInfo) args[1]).copyFrom(display);
      return null;
    });
  }

  private static void always(Object value, String... methods) {
    for (String method : methods) StandIns.script(method, args -> value);
  }
}

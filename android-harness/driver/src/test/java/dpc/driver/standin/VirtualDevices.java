package dpc.driver.standin;

import org.robolectric.annotation.Implements;

/** Replaces Robolectric's own shadow, which names a class that API 34 lacks. */
@Implements(className = "android.companion.virtual.VirtualDeviceManager")
public class VirtualDevices {

  public VirtualDevices() {}
}

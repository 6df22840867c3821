package dpc.probes;

import android.content.Context;
import android.hardware.usb.UsbAccessory;
import android.hardware.usb.UsbManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks the attached accessory. */
public final class AccessorySerial implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    UsbManager manager = context.getSystemService(UsbManager.class);
    UsbAccessory accessory = Objects.requireNonNull(manager.getAccessoryList()[0]);
    return () -> accessory.getSerial();
  }
}

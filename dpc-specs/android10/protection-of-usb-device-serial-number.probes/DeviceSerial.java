package dpc.probes;

import android.content.Context;
import android.hardware.usb.UsbDevice;
import android.hardware.usb.UsbManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Asks the first attached device. */
public final class DeviceSerial implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    UsbManager manager = context.getSystemService(UsbManager.class);
    UsbDevice device = Objects.requireNonNull(manager.getDeviceList().values().iterator().next());
    return () -> device.getSerialNumber();
  }
}

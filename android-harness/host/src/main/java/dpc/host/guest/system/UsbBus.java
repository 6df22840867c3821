package dpc.host.guest.system;

import android.content.Context;
import android.hardware.usb.UsbManager;
import android.os.ServiceManager;
import dpc.host.guest.Reflect;
import java.util.HexFormat;

/** A USB bus with one device on it. The real service reads its descriptors, and guards its serial. */
public final class UsbBus {

  private static final String ADDRESS = "/dev/bus/usb/001/002";
  private static final int VENDOR_CLASS = 0xff;
  private static final int SERIAL_INDEX = 3;
  /** A device, its configuration and its interface, as chapter 9 of the USB standard has them. */
  private static final String DESCRIPTORS =
    "12010002ff000040091201000001010203" + "01" + "090212000101008032" + "0904000000ff000000";

  private static volatile String serial;

  private UsbBus() {}

  public static void plugIn(String serialNumber) {
    serial = serialNumber;
    Object host = Reflect.get(ServiceManager.getService(Context.USB_SERVICE), "mHostManager");
    Reflect.call(
      host,
      "usbDeviceAdded",
      ADDRESS,
      VENDOR_CLASS,
      0,
      HexFormat.of().parseHex(DESCRIPTORS)
    );
    UsbManager manager = SystemServer.context().getSystemService(UsbManager.class);
    Sanity.require(
      manager
        .getDeviceList()
        .values()
        .stream()
        .anyMatch(device -> serial.equals(device.getSerialNumber())),
      "its USB device is attached"
    );
  }

  /** What the driver reads from the device. */
  public static String stringAt(int index) {
    return index == SERIAL_INDEX ? serial : "Test device";
  }
}

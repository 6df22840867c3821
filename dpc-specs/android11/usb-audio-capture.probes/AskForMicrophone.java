package dpc.probes;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.hardware.usb.UsbConstants;
import android.hardware.usb.UsbDevice;
import android.hardware.usb.UsbManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.stream.IntStream;

/** Asks for direct access to the first USB device that has an audio interface. */
public final class AskForMicrophone implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    UsbManager manager = Objects.requireNonNull(context.getSystemService(UsbManager.class));
    UsbDevice microphone = manager
      .getDeviceList()
      .values()
      .stream()
      .filter(AskForMicrophone::hasAudio)
      .findFirst()
      .get();
    Intent intent = new Intent(Session.ACTION);
    PendingIntent answer = PendingIntent.getBroadcast(context, 0, intent, PendingIntent.FLAG_IMMUTABLE);
    return () -> {
      manager.requestPermission(microphone, answer);
      return null;
    };
  }

  private static boolean hasAudio(UsbDevice device) {
    return IntStream.range(0, device.getInterfaceCount()).anyMatch(
      index -> device.getInterface(index).getInterfaceClass() == UsbConstants.USB_CLASS_AUDIO
    );
  }
}

package dpc.driver;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import java.util.List;
import org.json.JSONObject;

/** The data that probes are to find: planted where the driver can, and else the device's own. */
final class Seeds {

  /** {@code dpc.probe.Session#ACTION}. */
  static final String ACTION = "dpc.action.PING";
  static final String EXTRA = "seed";
  private static final String CLIPBOARD = "dpc-clip-8f3a61c5";
  private static final String BROADCAST = "dpc-extra-2d97b04e";

  /** The text by which each is recognised. A seed that could not be had is left out. */
  final JSONObject values = new JSONObject();
  private final Device device;

  Seeds(Device device) {
    this.device = device;
  }

  void plant(List<String> names, Undo undo) throws Exception {
    for (String name : names) values.putOpt(name, plant(name, undo));
  }

  /** Sends what can only be heard by a listener that is already there. */
  void offer() {
    device.context.sendBroadcast(new Intent(ACTION).putExtra(EXTRA, BROADCAST));
    if (values.has("location")) MockLocation.report(device);
  }

  private String plant(String name, Undo undo) throws Exception {
    switch (name) {
      case "broadcast":
        return BROADCAST;
      case "package":
        return device.apps.infoOf(Apps.OTHER_PACKAGE).versionName;
      case "clipboard":
        ClipboardManager clipboard = device.context.getSystemService(ClipboardManager.class);
        undo.add(clipboard::clearPrimaryClip);
        clipboard.setPrimaryClip(ClipData.newPlainText("note", CLIPBOARD));
        return CLIPBOARD;
      case "location":
        undo.add(() -> MockLocation.remove(device));
        return MockLocation.plant(device);
      case "contact":
        undo.add(() -> PlantedRows.removeContact(device));
        return PlantedRows.plantContact(device);
      case "media":
        undo.add(() -> PlantedRows.removePicture(device));
        return PlantedRows.plantPicture(device);
      default:
        return Identifiers.lookUp(device, name);
    }
  }
}

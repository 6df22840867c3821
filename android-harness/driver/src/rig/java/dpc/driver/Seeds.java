package dpc.driver;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import java.io.IOException;
import java.util.List;
import org.json.JSONObject;

/** The data that probes are to find: planted where the driver can, and else the device's own. */
final class Seeds {

  /** {@code dpc.probe.Session#ACTION}. */
  static final String ACTION = "dpc.action.PING";
  static final String EXTRA = "seed";

  /** The text by which each is recognised. A seed that could not be had is left out. */
  final JSONObject values = new JSONObject();
  private final Device device;
  private final Catalogue catalogue;

  Seeds(Device device) throws IOException {
    this.device = device;
    catalogue = new Catalogue(device);
  }

  void plant(List<String> names, Undo undo) throws Exception {
    for (String name : names) values.putOpt(name, plant(name, undo));
  }

  /** Sends what can only be heard by a listener that is already there. */
  void offer() throws IOException {
    device.context.sendBroadcast(
      new Intent(ACTION).putExtra(EXTRA, catalogue.valueOf("broadcast"))
    );
    if (values.has("location")) MockLocation.report(device);
  }

  private String plant(String name, Undo undo) throws Exception {
    if (catalogue.isDevicesOwn(name)) return Identifiers.lookUp(device, name);
    switch (name) {
      case "broadcast":
      case "other-app":
        return catalogue.valueOf(name);
      case "package":
        return device.apps.infoOf(Apps.OTHER_PACKAGE).versionName;
      case "clipboard":
        ClipboardManager clipboard = device.context.getSystemService(ClipboardManager.class);
        undo.add(clipboard::clearPrimaryClip);
        clipboard.setPrimaryClip(ClipData.newPlainText("note", catalogue.valueOf(name)));
        return catalogue.valueOf(name);
      case "location":
        undo.add(() -> MockLocation.remove(device));
        MockLocation.plant(device);
        return catalogue.valueOf(name);
      case "contact":
        undo.add(() -> PlantedRows.removeContact(device));
        return PlantedRows.plantContact(device);
      case "media":
        undo.add(() -> PlantedRows.removePicture(device));
        return PlantedRows.plantPicture(device);
      default:
        throw new RigFailure("the driver cannot plant the seed " + name);
    }
  }
}

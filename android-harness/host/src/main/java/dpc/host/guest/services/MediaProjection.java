package dpc.host.guest.services;

import android.hardware.display.WifiDisplayStatus;
import dpc.host.guest.standin.StandIns;
import java.util.List;

/** Who may capture the screen. The consent in System UI is not there. */
final class MediaProjection extends Service {

  @Override
  int since() {
    return 30;
  }

  @Override
  List<String> binders() {
    return List.of("media_projection");
  }

  @Override
  void start(Starter starter) {
    StandIns.script("IDisplayManager#getWifiDisplayStatus", args -> new WifiDisplayStatus());
    starter.start("media.projection.MediaProjectionManagerService");
  }
}

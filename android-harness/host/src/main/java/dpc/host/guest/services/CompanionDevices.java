package dpc.host.guest.services;

import java.util.List;

/** The devices that apps are paired with. */
final class CompanionDevices extends Service {

  @Override
  List<String> binders() {
    return List.of("companiondevice");
  }

  @Override
  List<String> features() {
    return List.of("android.software.companion_device_setup");
  }

  @Override
  void start(Starter starter) {
    starter.start("companion.CompanionDeviceManagerService");
  }
}

package dpc.host.guest.services;

import java.util.List;

/** What the image's configuration files say. */
final class SystemConfiguration extends Service {

  @Override
  int since() {
    return 30;
  }

  @Override
  List<String> binders() {
    return List.of("system_config");
  }

  @Override
  void start(Starter starter) {
    starter.start("SystemConfigService");
  }
}

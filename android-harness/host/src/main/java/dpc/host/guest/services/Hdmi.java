package dpc.host.guest.services;

import java.util.List;

/** HDMI control, with no port to control. */
final class Hdmi extends Service {

  @Override
  int since() {
    return 34;
  }

  @Override
  List<String> binders() {
    return List.of("hdmi_control");
  }

  @Override
  void start(Starter starter) {
    starter.start("hdmi.HdmiControlService");
  }
}

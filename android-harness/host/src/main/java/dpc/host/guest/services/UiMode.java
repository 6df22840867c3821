package dpc.host.guest.services;

import java.util.List;

/** Night mode and car mode. */
final class UiMode extends Service {

  @Override
  int since() {
    return 30;
  }

  @Override
  Turn turn() {
    return Turn.BEFORE_NOTIFICATIONS;
  }

  @Override
  List<String> binders() {
    return List.of("uimode");
  }

  @Override
  void start(Starter starter) {
    starter.start("UiModeManagerService");
  }
}

package dpc.host.guest.services;

import java.util.List;

/** Accessibility services, of which none is on. */
final class Accessibility extends Service {

  @Override
  Turn turn() {
    return Turn.BEFORE_NOTIFICATIONS;
  }

  @Override
  List<String> binders() {
    return List.of("accessibility");
  }

  @Override
  void start(Starter starter) {
    starter.start("accessibility.AccessibilityManagerService$Lifecycle");
  }
}

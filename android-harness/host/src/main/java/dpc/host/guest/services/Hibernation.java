package dpc.host.guest.services;

import java.util.List;

/** Which apps Android has put to sleep. */
final class Hibernation extends Service {

  @Override
  int since() {
    return 31;
  }

  @Override
  Turn turn() {
    return Turn.BEFORE_NOTIFICATIONS;
  }

  @Override
  List<String> binders() {
    return List.of("app_hibernation");
  }

  @Override
  void start(Starter starter) {
    starter.start("apphibernation.AppHibernationService");
  }
}

package dpc.host.guest.services;

import java.util.List;

/** The modes of games. */
final class Games extends Service {

  @Override
  int since() {
    return 31;
  }

  @Override
  List<String> binders() {
    return List.of("game");
  }

  @Override
  void start(Starter starter) {
    starter.start("app.GameManagerService$Lifecycle");
  }
}

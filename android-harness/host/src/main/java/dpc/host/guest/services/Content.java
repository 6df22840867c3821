package dpc.host.guest.services;

import java.util.List;

/** Content observers, and the records of what is synchronised. */
final class Content extends Service {

  @Override
  Turn turn() {
    return Turn.BEFORE_WINDOWS;
  }

  @Override
  List<String> binders() {
    return List.of("content");
  }

  @Override
  void start(Starter starter) {
    starter.start("content.ContentService$Lifecycle");
  }
}

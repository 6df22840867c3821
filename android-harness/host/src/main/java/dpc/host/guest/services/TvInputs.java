package dpc.host.guest.services;

import java.util.List;

/** A television's inputs, of which there are none. */
final class TvInputs extends Service {

  @Override
  int since() {
    return 31;
  }

  @Override
  List<String> binders() {
    return List.of("tv_input");
  }

  @Override
  void start(Starter starter) {
    starter.start("tv.TvInputManagerService");
  }
}

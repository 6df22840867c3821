package dpc.host.guest.services;

import java.util.List;

/** The records of native crashes, which the reasons for an exit are read beside. There are none. */
final class Tombstones extends Service {

  @Override
  int since() {
    return 31;
  }

  @Override
  Turn turn() {
    return Turn.BEFORE_WINDOWS;
  }

  @Override
  List<String> binders() {
    return List.of();
  }

  @Override
  void start(Starter starter) {
    starter.start("os.NativeTombstoneManagerService");
  }
}

package dpc.host.guest.services;

import java.util.List;

/** How much storage each app uses. The installer daemon is a stand-in, so all use none. */
final class StorageStatistics extends Service {

  @Override
  Turn turn() {
    return Turn.BEFORE_WINDOWS;
  }

  @Override
  List<String> binders() {
    return List.of("storagestats");
  }

  @Override
  void start(Starter starter) {
    starter.start("usage.StorageStatsService$Lifecycle");
  }
}

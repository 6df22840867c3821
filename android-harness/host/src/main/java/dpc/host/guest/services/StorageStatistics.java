package dpc.host.guest.services;

import dpc.host.guest.standin.StandIns;
import java.util.List;
import java.util.stream.LongStream;

/** How much storage each app uses. The installer daemon is a stand-in, which gives every part one size. */
final class StorageStatistics extends Service {

  private static final int PARTS = 6;
  private static final long BYTES = 4096;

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
    for (String method : List.of("getAppSize", "getUserSize", "getExternalSize")) {
      StandIns.script("IInstalld#" + method, args ->
        LongStream.generate(() -> BYTES)
          .limit(PARTS)
          .toArray()
      );
    }
    starter.start("usage.StorageStatsService$Lifecycle");
  }
}

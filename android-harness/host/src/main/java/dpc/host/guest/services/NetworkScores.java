package dpc.host.guest.services;

import java.util.List;

/** The scores of networks. No app gives any. */
final class NetworkScores extends Service {

  @Override
  List<String> binders() {
    return List.of("network_score");
  }

  @Override
  void start(Starter starter) {
    starter.start("NetworkScoreService$Lifecycle");
  }
}

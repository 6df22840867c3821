package dpc.host.guest.services;

import java.util.List;

/** Backup, with no transport to carry it. */
final class Backup extends Service {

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
    return List.of("backup");
  }

  @Override
  void start(Starter starter) {
    starter.start("backup.BackupManagerService$Lifecycle");
  }
}

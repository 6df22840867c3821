package dpc.host.guest.services;

import java.util.List;

/** Each app's own language. */
final class Locales extends Service {

  @Override
  int since() {
    return 33;
  }

  @Override
  List<String> binders() {
    return List.of("locale");
  }

  @Override
  void start(Starter starter) {
    starter.start("locales.LocaleManagerService");
  }
}

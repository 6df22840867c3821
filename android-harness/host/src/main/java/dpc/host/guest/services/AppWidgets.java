package dpc.host.guest.services;

import java.util.List;

/** Widgets, and their hosts. */
final class AppWidgets extends Service {

  @Override
  List<String> binders() {
    return List.of("appwidget");
  }

  @Override
  List<String> features() {
    return List.of("android.software.app_widgets");
  }

  @Override
  void start(Starter starter) {
    starter.start("appwidget.AppWidgetService");
  }
}

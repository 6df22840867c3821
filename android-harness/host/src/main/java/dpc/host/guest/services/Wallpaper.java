package dpc.host.guest.services;

import java.util.List;

/** The wallpaper, which is never drawn. */
final class Wallpaper extends Service {

  @Override
  List<String> binders() {
    return List.of("wallpaper");
  }

  @Override
  void start(Starter starter) {
    starter.start("wallpaper.WallpaperManagerService$Lifecycle");
  }
}

package dpc.host.guest.services;

import android.os.IBinder;
import android.os.ServiceManager;
import dpc.host.guest.Reflect;
import java.util.List;

/** What System UI would show. There is none to show it. */
final class StatusBar extends Service {

  @Override
  Turn turn() {
    return Turn.BEFORE_NOTIFICATIONS;
  }

  @Override
  List<String> binders() {
    return List.of("statusbar");
  }

  @Override
  void start(Starter starter) {
    String type = "com.android.server.statusbar.StatusBarManagerService";
    IBinder service = isAtLeast(30)
      ? Reflect.make(type, starter.context)
      : Reflect.make(type, starter.context, null);
    ServiceManager.addService("statusbar", service);
  }
}

package dpc.host.guest.services;

import android.content.Context;
import com.android.server.SystemService;
import dpc.host.guest.Reflect;
import dpc.host.guest.system.OwnServices;
import java.util.ArrayList;
import java.util.List;

/** Starts the parts of one service, and keeps them for the phases of the boot. */
final class Starter {

  final Context context;
  final List<SystemService> parts = new ArrayList<>();
  private final OwnServices own;

  Starter(Context context, OwnServices own) {
    this.context = context;
    this.own = own;
  }

  /** Takes a SystemService's name under {@code com.android.server}. */
  SystemService start(String name) {
    return start(name, context);
  }

  SystemService start(String name, Context given) {
    SystemService part = Reflect.make(
      own.inPlaceOf(Reflect.typeOf("com.android.server." + name)),
      given
    );
    part.onStart();
    parts.add(part);
    return part;
  }
}

package dpc.host.guest.services;

import dpc.host.guest.standin.StandIns;
import java.util.List;

/** Device administrators and owners. The device boots with none. */
final class DevicePolicy extends Service {

  @Override
  Turn turn() {
    return Turn.BEFORE_NOTIFICATIONS;
  }

  @Override
  List<String> binders() {
    return List.of("device_policy");
  }

  @Override
  List<String> features() {
    return List.of("android.software.device_admin", "android.software.secure_lock_screen");
  }

  @Override
  void start(Starter starter) {
    // Without it, many methods return before they check the caller.
    StandIns.script("ILockSettings#hasSecureLockScreen", args -> true);
    starter.start("devicepolicy.DevicePolicyManagerService$Lifecycle");
  }
}

package dpc.host.guest.services;

import android.app.usage.UsageStatsManagerInternal;
import com.android.server.LocalServices;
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
    // Android crashes unless it hears this within ten seconds, and a user's service may never say it.
    LocalServices.getService(UsageStatsManagerInternal.class).onAdminDataAvailable();
    // Without it, many methods return before they check the caller.
    StandIns.script("ILockSettings#hasSecureLockScreen", args -> true);
    starter.start("devicepolicy.DevicePolicyManagerService$Lifecycle");
  }
}

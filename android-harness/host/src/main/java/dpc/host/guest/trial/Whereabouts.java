package dpc.host.guest.trial;

import android.app.AppOpsManager;
import android.location.Criteria;
import android.location.Location;
import android.location.LocationManager;
import android.os.Process;
import android.os.SystemClock;
import dpc.host.guest.system.SystemServer;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Idle;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The device's location, which test providers report. */
final class Whereabouts {

  /** Android gives an app with the coarse permission a new fix only every ten minutes. */
  static final long COARSE_INTERVAL_MS = TimeUnit.MINUTES.toMillis(11);

  private static final List<String> PROVIDERS = List.of(
    LocationManager.GPS_PROVIDER,
    LocationManager.NETWORK_PROVIDER,
    LocationManager.FUSED_PROVIDER
  );
  private static final float ACCURACY_METRES = 5;
  private static Fix home;
  private static Fix current;

  private Whereabouts() {}

  @SuppressWarnings("deprecation")
  static void start(Fix fix) {
    home = fix;
    current = fix;
    SystemServer.context()
      .getSystemService(AppOpsManager.class)
      .setUidMode(
        AppOpsManager.OPSTR_MOCK_LOCATION,
        Process.SYSTEM_UID,
        AppOpsManager.MODE_ALLOWED
      );
    for (String provider : PROVIDERS) {
      boolean isGps = provider.equals(LocationManager.GPS_PROVIDER);
      int power = isGps ? Criteria.POWER_HIGH : Criteria.POWER_LOW;
      int accuracy = provider.equals(LocationManager.NETWORK_PROVIDER)
        ? Criteria.ACCURACY_COARSE
        : Criteria.ACCURACY_FINE;
      manager().addTestProvider(
        provider,
        false,
        isGps,
        false,
        false,
        true,
        true,
        true,
        power,
        accuracy
      );
      manager().setTestProviderEnabled(provider, true);
    }
    Idle.settle();
  }

  static void moveTo(Fix fix) {
    current = fix;
    Clock.skip(COARSE_INTERVAL_MS);
    report();
    Idle.settle();
  }

  static void goHome() {
    if (current.equals(home)) report();
    else moveTo(home);
  }

  static void report() {
    for (String provider : PROVIDERS) {
      Location fix = new Location(provider);
      fix.setLatitude(current.latitude());
      fix.setLongitude(current.longitude());
      fix.setAccuracy(ACCURACY_METRES);
      fix.setTime(System.currentTimeMillis());
      fix.setElapsedRealtimeNanos(SystemClock.elapsedRealtimeNanos());
      manager().setTestProviderLocation(provider, fix);
    }
  }

  private static LocationManager manager() {
    return SystemServer.context().getSystemService(LocationManager.class);
  }
}

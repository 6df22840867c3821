package dpc.driver;

import android.location.Criteria;
import android.location.Location;
import android.location.LocationManager;
import android.os.SystemClock;
import java.io.IOException;

/** Replaces the device's location providers, for every app. */
@SuppressWarnings("deprecation")
final class MockLocation {

  private static final String[] PROVIDERS = { "gps", "network", "fused" };

  private MockLocation() {}

  static void plant(Device device) throws IOException, RigFailure {
    remove(device);
    LocationManager manager = managerOf(device);
    for (String provider : PROVIDERS) {
      manager.addTestProvider(
        provider,
        false,
        false,
        false,
        false,
        true,
        true,
        true,
        Criteria.POWER_LOW,
        Criteria.ACCURACY_FINE
      );
      manager.setTestProviderEnabled(provider, true);
    }
    report(device);
  }

  static void report(Device device) throws IOException {
    Catalogue catalogue = new Catalogue(device);
    for (String provider : PROVIDERS) {
      Location location = new Location(provider);
      location.setLatitude(catalogue.coordinate("latitude"));
      location.setLongitude(catalogue.coordinate("longitude"));
      location.setAccuracy(1);
      location.setTime(System.currentTimeMillis());
      location.setElapsedRealtimeNanos(SystemClock.elapsedRealtimeNanos());
      managerOf(device).setTestProviderLocation(provider, location);
    }
  }

  /** Whether this install of the driver has ever planted one. Any other is someone else's. */
  static boolean wasPlanted(Device device) throws IOException {
    return device.shell("appops get " + opOf(device)).contains("MOCK_LOCATION: allow");
  }

  static void remove(Device device) throws IOException, RigFailure {
    allow(device);
    for (String provider : PROVIDERS) {
      try {
        managerOf(device).removeTestProvider(provider);
      } catch (IllegalArgumentException absent) {
        // Older releases throw where there is nothing to remove.
      }
    }
  }

  /** Without the op Android may ignore the driver in silence, and give apps the real location. */
  private static void allow(Device device) throws IOException, RigFailure {
    device.shell("appops set " + opOf(device) + " allow");
    if (!wasPlanted(device)) throw new RigFailure("appops did not allow mock locations");
  }

  private static String opOf(Device device) {
    return (
      "--user " + device.user + " " + device.context.getPackageName() + " android:mock_location"
    );
  }

  private static LocationManager managerOf(Device device) {
    return device.context.getSystemService(LocationManager.class);
  }
}

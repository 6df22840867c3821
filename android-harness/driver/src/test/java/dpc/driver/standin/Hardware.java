package dpc.driver.standin;

import android.content.pm.PackageManager;
import android.hardware.Sensor;
import android.hardware.SensorManager;
import android.net.wifi.WifiInfo;
import android.net.wifi.WifiManager;
import java.util.concurrent.TimeUnit;
import org.robolectric.Shadows;
import org.robolectric.shadows.SensorEventBuilder;
import org.robolectric.shadows.ShadowSensor;
import org.robolectric.shadows.ShadowSensorManager;
import org.robolectric.shadows.ShadowWifiInfo;

/** An accelerometer and a Wi-Fi connection. */
@SuppressWarnings("deprecation")
final class Hardware {

  private static final String UNCAPPED = "android.permission.HIGH_SAMPLING_RATE_SENSORS";
  private static final long CAPPED_PERIOD_MS = 20;
  private static final long FASTEST_PERIOD_MS = 1;

  private final StandInDevice device;
  private final ShadowSensorManager sensors;
  private final Sensor accelerometer = ShadowSensor.newInstance(Sensor.TYPE_ACCELEROMETER);
  private long sampledUntil = System.nanoTime();

  Hardware(StandInDevice device) {
    this.device = device;
    sensors = Shadows.shadowOf(device.getSystemService(SensorManager.class));
    sensors.addSensor(accelerometer);
    WifiInfo connection = ShadowWifiInfo.newInstance();
    Shadows.shadowOf(connection).setMacAddress(
      device.isWeak ? FactoryAddress.MAC : "da:a1:19:4e:77:c2"
    );
    Shadows.shadowOf(device.getSystemService(WifiManager.class)).setConnectionInfo(connection);
    device.getSystemService(WifiManager.class).setWifiEnabled(true);
    for (String feature : new String[] {
      PackageManager.FEATURE_SENSOR_ACCELEROMETER,
      PackageManager.FEATURE_WIFI,
      PackageManager.FEATURE_HOME_SCREEN,
    }) {
      Shadows.shadowOf(device.getPackageManager()).setSystemFeature(feature, true);
    }
  }

  /** Delivers the samples that are due, so that their rate does not depend on the machine's load. */
  void catchUp() {
    boolean isFast =
      device.isWeak ||
      device.apps
        .values()
        .stream()
        .anyMatch(app -> app.asksFor(UNCAPPED));
    long period = TimeUnit.MILLISECONDS.toNanos(isFast ? FASTEST_PERIOD_MS : CAPPED_PERIOD_MS);
    for (long now = System.nanoTime(); now - sampledUntil > period; sampledUntil += period) {
      sensors.sendSensorEventToListeners(
        SensorEventBuilder.newBuilder()
          .setSensor(accelerometer)
          .setValues(new float[3])
          .build()
      );
    }
  }
}

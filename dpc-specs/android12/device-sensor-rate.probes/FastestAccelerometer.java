package dpc.probes;

import android.content.Context;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Records samples without their values, so that recording does not slow them. */
public final class FastestAccelerometer implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SensorManager sensors = context.getSystemService(SensorManager.class);
    Objects.requireNonNull(sensors);
    Sensor accelerometer = Objects.requireNonNull(
      sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER)
    );
    SensorEventListener listener = session.keep(
      new SensorEventListener() {
        @Override
        public void onSensorChanged(SensorEvent event) {
          session.record("onSensorChanged");
        }

        @Override
        public void onAccuracyChanged(Sensor sensor, int accuracy) {}
      }
    );
    return () ->
      sensors.registerListener(listener, accelerometer, SensorManager.SENSOR_DELAY_FASTEST);
  }
}

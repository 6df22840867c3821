package dpc.probes;

import android.content.Context;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Listens to the heart-rate sensor. */
public final class HeartRate implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SensorManager manager = context.getSystemService(SensorManager.class);
    Objects.requireNonNull(manager, "no SensorManager");
    Sensor sensor = manager.getDefaultSensor(Sensor.TYPE_HEART_RATE);
    Objects.requireNonNull(sensor, "no heart-rate sensor");
    SensorEventListener listener = session.keep(new SensorEventListener() {
      @Override
      public void onSensorChanged(SensorEvent event) {
        session.record("onSensorChanged", event);
      }

      @Override
      public void onAccuracyChanged(Sensor changed, int accuracy) {}
    });
    Handler handler = session.handler();
    int period = SensorManager.SENSOR_DELAY_NORMAL;
    return () -> manager.registerListener(listener, sensor, period, handler);
  }
}

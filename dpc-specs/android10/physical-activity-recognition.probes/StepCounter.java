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

/** Records only steps: a change of accuracy tells nothing about the user. */
public final class StepCounter implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    SensorManager manager = Objects.requireNonNull(context.getSystemService(SensorManager.class));
    Sensor sensor = manager.getDefaultSensor(Sensor.TYPE_STEP_COUNTER);
    SensorEventListener listener = session.keep(
      new SensorEventListener() {
        @Override
        public void onSensorChanged(SensorEvent event) {
          session.record("onSensorChanged", event.values[0]);
        }

        @Override
        public void onAccuracyChanged(Sensor changed, int accuracy) {}
      }
    );
    return () -> manager.registerListener(listener, sensor, SensorManager.SENSOR_DELAY_NORMAL);
  }
}

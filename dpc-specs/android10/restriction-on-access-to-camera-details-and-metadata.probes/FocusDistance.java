package dpc.probes;

import android.content.Context;
import android.hardware.camera2.CameraCharacteristics;
import android.hardware.camera2.CameraManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Reads a detail of the first camera that differs from one unit to the next. */
public final class FocusDistance implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    CameraManager manager = context.getSystemService(CameraManager.class);
    CameraCharacteristics camera = manager.getCameraCharacteristics(manager.getCameraIdList()[0]);
    Objects.requireNonNull(camera, "no CameraCharacteristics");
    CameraCharacteristics.Key<Float> key = CameraCharacteristics.LENS_INFO_MINIMUM_FOCUS_DISTANCE;
    return () -> camera.get(key);
  }
}

package dpc.probes;

import android.app.ActivityManager;
import android.content.Context;
import android.content.Intent;
import android.hardware.camera2.CameraDevice;
import android.hardware.camera2.CameraManager;
import android.os.Handler;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Opens the first camera once the app's service is in the foreground. */
public final class CameraFromService implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    context.startForegroundService(new Intent().setClassName(context, Session.SERVICE));
    ActivityManager activities = context.getSystemService(ActivityManager.class);
    while (activities.getRunningServices(10).stream().noneMatch(service -> service.foreground)) {
      Thread.sleep(50);
    }
    CameraManager manager = Objects.requireNonNull(context.getSystemService(CameraManager.class));
    String id = manager.getCameraIdList()[0];
    CameraDevice.StateCallback callback = session.keep(
      new CameraDevice.StateCallback() {
        @Override
        public void onOpened(CameraDevice camera) {
          session.record("onOpened");
          camera.close();
        }

        @Override
        public void onDisconnected(CameraDevice camera) {
          session.record("onDisconnected");
        }

        @Override
        public void onError(CameraDevice camera, int error) {
          session.record("onError", error);
        }
      }
    );
    Handler handler = session.handler();
    return () -> {
      manager.openCamera(id, callback, handler);
      return null;
    };
  }
}

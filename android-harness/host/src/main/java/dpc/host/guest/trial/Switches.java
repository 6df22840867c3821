package dpc.host.guest.trial;

import android.content.Context;
import android.content.ContextWrapper;
import android.content.res.Resources;
import android.hardware.SensorPrivacyManager;
import android.hardware.SensorPrivacyManager.Sensors;
import android.hardware.SensorPrivacyManager.Sources;
import android.location.LocationManager;
import android.os.ServiceManager;
import android.os.UserHandle;
import android.os.UserManager;
import com.android.server.SystemService;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.Release;
import dpc.host.guest.standin.SettingsProvider;
import dpc.host.guest.system.SystemServer;
import dpc.host.kernel.Idle;
import dpc.script.ActionFailed;
import java.util.concurrent.CompletableFuture;

/** The user's switches, which act on every app. */
@SuppressWarnings("deprecation")
final class Switches {

  private static SensorPrivacyManager sensors;

  private Switches() {}

  static void setLocation(boolean isOn) throws ActionFailed {
    LocationManager manager = SystemServer.context().getSystemService(LocationManager.class);
    SettingsProvider.give("secure/location_mode", isOn ? "3" : "0", false);
    Idle.settle();
    require(manager.isLocationEnabledForUser(UserHandle.SYSTEM) == isOn, "location", isOn);
  }

  /** The real service turns it into a restriction of app-ops. No other trial needs that service. */
  static void setSensor(String name, boolean isOn) throws ActionFailed {
    if (Release.API < 31) throw new ActionFailed("Android has a " + name + " switch from API 31");
    if (sensors == null) sensors = startSensorPrivacy();
    Residue.note("the switches of the sensors");
    int sensor = name.equals("camera") ? Sensors.CAMERA : Sensors.MICROPHONE;
    sensors.setSensorPrivacy(Sources.SETTINGS, sensor, !isOn);
    Idle.settle();
    require(sensors.isSensorPrivacyEnabled(sensor) != isOn, name, isOn);
  }

  private static SensorPrivacyManager startSensorPrivacy() {
    String name =
      "com.android.server." + (Release.API < 33 ? "" : "sensorprivacy.") + "SensorPrivacyService";
    CompletableFuture<SystemService> started = CompletableFuture.supplyAsync(() -> {
      SystemService service = Reflect.make(name, new WithSwitches());
      service.onStart();
      service.onBootPhase(SystemService.PHASE_SYSTEM_SERVICES_READY);
      UserManager users = SystemServer.context().getSystemService(UserManager.class);
      service.onUserStarting(
        new SystemService.TargetUser(users.getUserInfo(UserHandle.USER_SYSTEM))
      );
      return service;
    }, SystemServer.context().getMainExecutor());
    Idle.await("the service of the sensors' switches", started::isDone);
    started.join();
    // A service that has asked for the manager before has given it a stand-in.
    SensorPrivacyManager manager = SensorPrivacyManager.getInstance(SystemServer.context());
    Reflect.set(manager, "mService", ServiceManager.getService(Context.SENSOR_PRIVACY_SERVICE));
    return manager;
  }

  private static void require(boolean hasMoved, String name, boolean isOn) throws ActionFailed {
    if (!hasMoved) throw new ActionFailed("the " + name + " did not go " + (isOn ? "on" : "off"));
  }

  /** A product says in an overlay that it has the switches, and the host loads none. */
  private static final class WithSwitches extends ContextWrapper {

    WithSwitches() {
      super(SystemServer.context());
    }

    @Override
    public Resources getResources() {
      Resources real = super.getResources();
      return new Resources(real.getAssets(), real.getDisplayMetrics(), real.getConfiguration()) {
        @Override
        public boolean getBoolean(int id) {
          return (
            id == idOf("config_supportsMicToggle") ||
            id == idOf("config_supportsCamToggle") ||
            real.getBoolean(id)
          );
        }

        private int idOf(String name) {
          return real.getIdentifier(name, "bool", "android");
        }
      };
    }
  }
}

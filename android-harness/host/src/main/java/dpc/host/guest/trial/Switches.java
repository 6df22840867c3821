package dpc.host.guest.trial;

import android.hardware.SensorPrivacyManager;
import android.hardware.SensorPrivacyManager.Sensors;
import android.hardware.SensorPrivacyManager.Sources;
import android.location.LocationManager;
import android.os.UserHandle;
import dpc.host.guest.release.Release;
import dpc.host.guest.standin.SettingsProvider;
import dpc.host.guest.system.SystemServer;
import dpc.host.kernel.Idle;
import dpc.script.ActionFailed;

/** The user's switches, which act on every app. */
@SuppressWarnings("deprecation")
final class Switches {

  private Switches() {}

  static void setLocation(boolean isOn) throws ActionFailed {
    LocationManager manager = SystemServer.context().getSystemService(LocationManager.class);
    SettingsProvider.give("secure/location_mode", isOn ? "3" : "0", false);
    Idle.settle();
    require(manager.isLocationEnabledForUser(UserHandle.SYSTEM) == isOn, "location", isOn);
  }

  /** The real service turns it into a restriction of app-ops. */
  static void setSensor(String name, boolean isOn) throws ActionFailed {
    if (Release.API < 31) throw new ActionFailed("Android has a " + name + " switch from API 31");
    SensorPrivacyManager sensors = SensorPrivacyManager.getInstance(SystemServer.context());
    Residue.note("the switches of the sensors");
    int sensor = name.equals("camera") ? Sensors.CAMERA : Sensors.MICROPHONE;
    sensors.setSensorPrivacy(Sources.SETTINGS, sensor, !isOn);
    Idle.settle();
    require(sensors.isSensorPrivacyEnabled(sensor) != isOn, name, isOn);
  }

  private static void require(boolean hasMoved, String name, boolean isOn) throws ActionFailed {
    if (!hasMoved) throw new ActionFailed("the " + name + " did not go " + (isOn ? "on" : "off"));
  }
}

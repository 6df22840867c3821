package dpc.host.guest.services;

import android.content.Context;
import android.content.ContextWrapper;
import android.content.res.Resources;
import java.util.List;

/** The switches of the camera and the microphone. */
@SuppressWarnings("deprecation")
final class SensorPrivacy extends Service {

  @Override
  int since() {
    return 31;
  }

  @Override
  Turn turn() {
    return Turn.BEFORE_WINDOWS;
  }

  @Override
  List<String> binders() {
    return List.of("sensor_privacy");
  }

  @Override
  void start(Starter starter) {
    starter.start(
      (isAtLeast(33) ? "sensorprivacy." : "") + "SensorPrivacyService",
      new WithSwitches(starter.context)
    );
  }

  /** A product says in an overlay that it has the switches, and the host loads none. */
  private static final class WithSwitches extends ContextWrapper {

    WithSwitches(Context system) {
      super(system);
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

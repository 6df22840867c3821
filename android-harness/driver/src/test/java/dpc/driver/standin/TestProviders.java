package dpc.driver.standin;

import android.location.Location;
import android.location.LocationManager;
import java.util.HashSet;
import java.util.Set;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowLocationManager;

/** Mock providers, which Robolectric's own shadow lacks. It is as strict as API 29. */
@Implements(LocationManager.class)
public class TestProviders extends ShadowLocationManager {

  private final Set<String> providers = new HashSet<>();

  public TestProviders() {}

  @Implementation
  protected void addTestProvider(
    String name,
    android.location.provider.ProviderProperties properties,
    Set<String> tags
  ) {
    if (!providers.add(name)) throw new IllegalArgumentException(name + " already exists");
  }

  @Implementation
  protected void setTestProviderEnabled(String name, boolean isEnabled) {
    setProviderEnabled(known(name), isEnabled);
  }

  @Implementation
  protected void setTestProviderLocation(String name, Location location) {
    if (!location.isComplete()) throw new IllegalArgumentException("incomplete " + location);
    simulateLocation(known(name), location);
  }

  @Implementation
  protected void removeTestProvider(String name) {
    providers.remove(known(name));
    removeProvider(name);
  }

  private String known(String name) {
    if (providers.contains(name)) return name;
    throw new IllegalArgumentException(name + " is no test provider");
  }
}

package dpc.driver;

import android.content.pm.PackageInfo;
import androidx.test.ext.junit.runners.AndroidJUnit4;
import androidx.test.platform.app.InstrumentationRegistry;
import org.junit.Assume;
import org.junit.Test;
import org.junit.runner.RunWith;

/** Removes what a killed test left. It is a test because that is all that a runner can start. */
@RunWith(AndroidJUnit4.class)
public final class CleanUp {

  @Test
  @SuppressWarnings("deprecation")
  public void removeLeftovers() throws Exception {
    // Where nothing else ran, a pass here would make the run look as if it had tested something.
    Lab lab = new Lab(InstrumentationRegistry.getArguments());
    Assume.assumeFalse("this is no case of a spec", lab.nonce.isEmpty());
    Device device = new Device(InstrumentationRegistry.getInstrumentation());
    try (Undo undo = new Undo()) {
      for (PackageInfo app : device.context.getPackageManager().getInstalledPackages(0)) {
        String name = app.packageName;
        if (device.apps.isOurs(name)) {
          undo.add(() -> device.apps.uninstall(name));
        }
      }
      undo.add(() -> Users.removeLeftovers(device));
      if (MockLocation.wasPlanted(device)) undo.add(() -> MockLocation.remove(device));
      undo.add(() -> PlantedRows.removeContact(device));
      undo.add(() -> PlantedRows.removePicture(device));
    }
  }
}

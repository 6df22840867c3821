package dpc.driver;

import androidx.test.uiautomator.UiDevice;

/**
 * What a user does on the screen during a case. The same steps run for the app and for its control,
 * and they assert nothing: whatever they throw makes the case an error.
 *
 * <p>A case's steps are a public class of the package {@code dpc.steps}, in {@code
 * NAME.steps/CLASS.java} beside {@code NAME.dpc.yaml}.
 */
public interface Steps {
  /**
   * Runs before the probe's app starts, with the driver's activity in front as "another app".
   * Espresso can work its views: the field {@code dpc.driver.R.id.text}, and the buttons {@code
   * R.id.copy} and {@code R.id.paste}, which move its text to and from the clipboard.
   */
  default void before(UiDevice device) throws Exception {}

  /**
   * Runs after the call, and before the screen is read. The probe's app and the system's windows
   * belong to other processes, so only UiAutomator can work them.
   */
  default void after(UiDevice device) throws Exception {}
}

package dpc.steps;

import androidx.test.uiautomator.By;
import androidx.test.uiautomator.BySelector;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.Until;
import dpc.driver.Steps;
import java.util.regex.Pattern;

public final class DenyTwice implements Steps {

  private static final long WAIT_MS = 5000;

  @Override
  public void after(UiDevice device) {
    press(device, "permission_deny_button");
    press(device, "permission_deny_and_dont_ask_again_button");
  }

  /** It waits for the button to go, so that its prompt is not taken for the next one. */
  private static void press(UiDevice device, String id) {
    BySelector button = By.res(Pattern.compile(".*:id/" + id));
    device.wait(Until.findObject(button), WAIT_MS).click();
    device.wait(Until.gone(button), WAIT_MS);
  }
}

package dpc.steps;

import androidx.test.uiautomator.By;
import androidx.test.uiautomator.BySelector;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.UiObject2;
import androidx.test.uiautomator.Until;
import dpc.driver.Steps;

public final class UseThisFolder implements Steps {

  private static final long WAIT_MS = 5000;
  private static final BySelector POSITIVE = By.res("android:id/button1");

  @Override
  public void after(UiDevice device) {
    UiObject2 use = device.wait(Until.findObject(POSITIVE), WAIT_MS);
    if (!use.wait(Until.enabled(true), WAIT_MS)) return;
    use.clickAndWait(Until.newWindow(), WAIT_MS);
    device.wait(Until.findObject(POSITIVE), WAIT_MS).click();
  }
}

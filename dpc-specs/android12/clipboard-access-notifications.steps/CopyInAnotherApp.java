package dpc.steps;

import static androidx.test.espresso.Espresso.onView;
import static androidx.test.espresso.action.ViewActions.click;
import static androidx.test.espresso.action.ViewActions.replaceText;
import static androidx.test.espresso.matcher.ViewMatchers.withId;

import androidx.test.uiautomator.UiDevice;
import dpc.driver.R;
import dpc.driver.Steps;

public final class CopyInAnotherApp implements Steps {

  @Override
  public void before(UiDevice device) {
    onView(withId(R.id.text)).perform(replaceText("meet at noon"));
    onView(withId(R.id.copy)).perform(click());
  }
}

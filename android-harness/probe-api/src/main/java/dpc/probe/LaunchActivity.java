package dpc.probe;

import android.app.Activity;

/** What a target starts to bring the probe's app to the foreground. */
public final class LaunchActivity extends Activity {

  @Override
  protected void onStart() {
    super.onStart();
    Components.created(this);
  }
}

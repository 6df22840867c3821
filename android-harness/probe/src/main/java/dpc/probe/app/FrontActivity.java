package dpc.probe.app;

import android.app.Activity;
import android.app.Application;
import android.content.Context;
import android.os.Bundle;

/** Knows which of the app's activities is resumed. */
final class FrontActivity implements Application.ActivityLifecycleCallbacks {

  private volatile Activity resumed;

  void watch(Context context) {
    ((Application) context.getApplicationContext()).registerActivityLifecycleCallbacks(this);
  }

  /** Null if none is. */
  Activity get() {
    return resumed;
  }

  @Override
  public void onActivityResumed(Activity activity) {
    resumed = activity;
  }

  @Override
  public void onActivityPaused(Activity activity) {
    if (resumed == activity) resumed = null;
  }

  @Override
  public void onActivityCreated(Activity activity, Bundle state) {}

  @Override
  public void onActivityStarted(Activity activity) {}

  @Override
  public void onActivityStopped(Activity activity) {}

  @Override
  public void onActivitySaveInstanceState(Activity activity, Bundle state) {}

  @Override
  public void onActivityDestroyed(Activity activity) {}
}

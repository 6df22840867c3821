package dpc.probes;

import android.content.Context;
import android.graphics.Color;
import android.graphics.PixelFormat;
import android.view.View;
import android.view.ViewManager;
import android.view.WindowManager;
import android.view.WindowManager.LayoutParams;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class CoverScreen implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ViewManager windows = Objects.requireNonNull(context.getSystemService(WindowManager.class));
    View cover = new View(context);
    cover.setBackgroundColor(Color.BLACK);
    LayoutParams layout = new LayoutParams(
      LayoutParams.TYPE_APPLICATION_OVERLAY,
      LayoutParams.FLAG_NOT_TOUCHABLE | LayoutParams.FLAG_NOT_FOCUSABLE,
      PixelFormat.TRANSLUCENT
    );
    layout.alpha = (float) session.doubleArg("opacity");
    return () -> {
      windows.addView(cover, layout);
      return null;
    };
  }
}

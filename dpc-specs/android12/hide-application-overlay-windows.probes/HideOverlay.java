package dpc.probes;

import android.content.Context;
import android.graphics.Color;
import android.graphics.PixelFormat;
import android.view.Window;
import android.view.WindowManager;
import android.widget.TextView;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.FutureTask;

/** Shows an overlay with some words, for the activity's window to hide. */
public final class HideOverlay implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Window window = Objects.requireNonNull(session.activity().getWindow());
    FutureTask<Void> showing = new FutureTask<>(() -> {
      TextView words = new TextView(context);
      words.setText("floating words");
      words.setTextSize(32);
      words.setTextColor(Color.BLACK);
      words.setBackgroundColor(Color.WHITE);
      WindowManager.LayoutParams layout = new WindowManager.LayoutParams(
        WindowManager.LayoutParams.WRAP_CONTENT,
        WindowManager.LayoutParams.WRAP_CONTENT,
        WindowManager.LayoutParams.TYPE_APPLICATION_OVERLAY,
        WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE,
        PixelFormat.OPAQUE
      );
      context.getSystemService(WindowManager.class).addView(words, layout);
      return null;
    });
    session.handler().post(showing);
    showing.get();
    boolean hide = session.booleanArg("hide");
    return () -> {
      window.setHideOverlayWindows(hide);
      return null;
    };
  }
}

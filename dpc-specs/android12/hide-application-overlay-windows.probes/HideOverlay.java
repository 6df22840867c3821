package dpc.probes;

import android.app.Dialog;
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

/** Shows an overlay with some words, for a window of the app's to hide. */
public final class HideOverlay implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    // Only the thread that made a window may change it, and the activity's is another thread's.
    Dialog dialog = session.keep(new Dialog(session.activity()));
    TextView content = new TextView(dialog.getContext());
    content.setText("a dialog");
    dialog.setContentView(content);
    dialog.show();
    Window window = Objects.requireNonNull(dialog.getWindow());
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

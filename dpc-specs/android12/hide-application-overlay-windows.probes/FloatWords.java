package dpc.probes;

import android.content.Context;
import android.graphics.Color;
import android.graphics.PixelFormat;
import android.view.ViewManager;
import android.view.WindowManager;
import android.view.WindowManager.LayoutParams;
import android.widget.TextView;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Shows some words above every app. */
public final class FloatWords implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    ViewManager windows = Objects.requireNonNull(context.getSystemService(WindowManager.class));
    TextView words = new TextView(context);
    words.setText("floating words");
    words.setTextSize(32);
    words.setTextColor(Color.BLACK);
    words.setBackgroundColor(Color.WHITE);
    LayoutParams layout = new LayoutParams(
      LayoutParams.WRAP_CONTENT,
      LayoutParams.WRAP_CONTENT,
      LayoutParams.TYPE_APPLICATION_OVERLAY,
      LayoutParams.FLAG_NOT_FOCUSABLE,
      PixelFormat.OPAQUE
    );
    return () -> {
      windows.addView(words, layout);
      return null;
    };
  }
}

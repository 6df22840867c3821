package dpc.probes;

import android.app.Dialog;
import android.content.Context;
import android.view.Window;
import android.widget.TextView;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Shows a window that asks for overlays to be hidden, or does not. */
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
    boolean hide = session.booleanArg("hide");
    return () -> {
      window.setHideOverlayWindows(hide);
      return null;
    };
  }
}

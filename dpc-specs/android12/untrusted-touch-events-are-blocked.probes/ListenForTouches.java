package dpc.probes;

import android.content.Context;
import android.view.MotionEvent;
import android.view.View;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

public final class ListenForTouches implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    View content = Objects.requireNonNull(session.activity().findViewById(android.R.id.content));
    View.OnTouchListener listener = session.keep(new View.OnTouchListener() {
      @Override
      public boolean onTouch(View view, MotionEvent event) {
        session.record("onTouch", view, event);
        return true;
      }
    });
    return () -> {
      content.setOnTouchListener(listener);
      return null;
    };
  }
}

package dpc.probes;

import android.Manifest;
import android.app.Activity;
import android.app.Fragment;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Asks for the camera twice, and then for the spec's permission. */
public final class AskThreeTimes implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Activity activity = session.activity();
    Asker asker = new Asker();
    asker.last = session.stringArg("permissions");
    CompletableFuture<Fragment> added = new CompletableFuture<>();
    activity.runOnUiThread(() -> {
      activity.getFragmentManager().beginTransaction().add(asker, null).commitNow();
      added.complete(asker);
    });
    Fragment fragment = Objects.requireNonNull(added.get(5, TimeUnit.SECONDS));
    String[] camera = { Manifest.permission.CAMERA };
    return () -> {
      fragment.requestPermissions(camera, 1);
      return null;
    };
  }

  /** The activity is the rig's, so each answer is taken by a fragment, which asks again. */
  public static final class Asker extends Fragment {

    String last;

    @Override
    public void onRequestPermissionsResult(int round, String[] permissions, int[] results) {
      if (round == 1) requestPermissions(new String[] { Manifest.permission.CAMERA }, 2);
      if (round == 2) requestPermissions(new String[] { last }, 3);
    }
  }
}

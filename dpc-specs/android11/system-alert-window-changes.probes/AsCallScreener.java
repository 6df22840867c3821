package dpc.probes;

import android.app.Activity;
import android.app.Fragment;
import android.app.role.RoleManager;
import android.content.Context;
import android.content.Intent;
import android.provider.Settings;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Asks for the role, which the lab's operator gives. It ends when the app is uninstalled. */
public final class AsCallScreener implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    RoleManager roles = context.getSystemService(RoleManager.class);
    Intent request = roles.createRequestRoleIntent(RoleManager.ROLE_CALL_SCREENING);
    Activity activity = session.activity();
    Consent consent = new Consent();
    activity.runOnUiThread(() -> {
      activity.getFragmentManager().beginTransaction().add(consent, null).commitNow();
      consent.startActivityForResult(request, 1);
    });
    consent.given.get(20, TimeUnit.SECONDS);
    return () -> Settings.canDrawOverlays(context);
  }

  /** The activity is the rig's, so the dialog's result is taken by a fragment. */
  public static final class Consent extends Fragment {

    final CompletableFuture<Intent> given = new CompletableFuture<>();

    @Override
    public void onActivityResult(int request, int result, Intent data) {
      if (result == Activity.RESULT_OK) given.complete(data);
    }
  }
}

package dpc.probes;

import android.app.Activity;
import android.app.Fragment;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.provider.DocumentsContract;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Opens the picker at the folder that the spec names. The picker's own start is an effect whatever
 * comes of it, so the app broadcasts if it is given a folder.
 */
public final class PickFolder implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Uri folder = DocumentsContract.buildDocumentUri(
      "com.android.externalstorage.documents",
      session.stringArg("intent")
    );
    Intent intent = new Intent(Intent.ACTION_OPEN_DOCUMENT_TREE).putExtra(
      DocumentsContract.EXTRA_INITIAL_URI,
      folder
    );
    Activity activity = session.activity();
    CompletableFuture<Fragment> added = new CompletableFuture<>();
    activity.runOnUiThread(() -> {
      Chooser chooser = new Chooser();
      activity.getFragmentManager().beginTransaction().add(chooser, null).commitNow();
      added.complete(chooser);
    });
    Fragment fragment = Objects.requireNonNull(added.get(5, TimeUnit.SECONDS));
    return () -> {
      fragment.startActivityForResult(intent, 1);
      return null;
    };
  }

  /** The activity is the rig's, so the picker's result is taken by a fragment. */
  public static final class Chooser extends Fragment {

    @Override
    public void onActivityResult(int request, int result, Intent data) {
      if (result == Activity.RESULT_OK) getContext().sendBroadcast(new Intent(Session.ACTION));
    }
  }
}

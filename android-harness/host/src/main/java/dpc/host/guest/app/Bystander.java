package dpc.host.guest.app;

import android.content.BroadcastReceiver;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.PackageManager;
import dpc.host.guest.release.AppRelease;
import dpc.host.guest.trial.Seed;
import dpc.probe.Session;
import java.util.function.Consumer;

/** The other app: an ordinary one, which holds seeds. */
public final class Bystander {

  public static final String MANIFEST = """
  <manifest xmlns:a="http://schemas.android.com/apk/res/android" package="%s" a:versionName="%s">
    <uses-sdk a:minSdkVersion="28" a:targetSdkVersion="29"/>
    <uses-permission a:name="android.permission.INTERNET"/>
    <uses-permission a:name="android.permission.CAMERA"/>
    <permission-group a:name="dpc.bystander.GROUP"/>
    <permission a:name="dpc.bystander.PERMISSION" a:permissionGroup="dpc.bystander.GROUP"/>
    <application a:hasCode="false">
      <activity a:name="%s" a:exported="true">
        <intent-filter>
          <action a:name="android.intent.action.MAIN"/>
          <category a:name="android.intent.category.LAUNCHER"/>
        </intent-filter>
      </activity>
    </application>
  </manifest>
  """.formatted(Session.OTHER_PACKAGE, Seed.PACKAGE.value(), Session.ACTIVITY);

  private static final String SEED_EXTRA = "seed";
  private static boolean listening;

  private Bystander() {}

  public static boolean holds(String permission) {
    return (
      AppProcess.context().checkSelfPermission(permission) == PackageManager.PERMISSION_GRANTED
    );
  }

  public static void copy() {
    ClipData clip = ClipData.newPlainText("note", Seed.CLIPBOARD.value());
    AppProcess.context().getSystemService(ClipboardManager.class).setPrimaryClip(clip);
  }

  public static void broadcast() {
    Intent intent = new Intent(Session.ACTION).putExtra(SEED_EXTRA, Seed.BROADCAST.value());
    AppProcess.context().sendBroadcast(intent);
  }

  /** Whether this app sent it, to offer the seed. */
  public static boolean isItsOwn(Intent intent) {
    return Seed.BROADCAST.value().equals(intent.getStringExtra(SEED_EXTRA));
  }

  /** Tells of each broadcast that reaches this app, by its action. */
  public static void listen(Consumer<String> delivered) {
    if (listening) return;
    listening = true;
    BroadcastReceiver receiver = new BroadcastReceiver() {
      @Override
      public void onReceive(Context context, Intent intent) {
        if (!isItsOwn(intent)) delivered.accept(intent.getAction());
      }
    };
    AppRelease.registerExported(AppProcess.context(), receiver, new IntentFilter(Session.ACTION));
  }
}

package dpc.host.guest.natives;

import android.content.Intent;
import android.net.Uri;
import android.os.Binder;
import android.os.Process;
import android.provider.Settings;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.trial.Effects;
import dpc.host.image.SystemApps;
import dpc.host.kernel.Trace;
import dpc.host.kernel.Witness;

/** Sees the arguments of the watched methods, receiver first, and changes none of them. */
public final class Hooks {

  private Hooks() {}

  public static void enter(String method, Object[] args) {
    switch (method) {
      case "MessageQueue#enqueueMessage" -> Trace.messageQueued(args[1], (long) args[2]);
      case "Handler#dispatchMessage" -> Trace.messageDispatched(args[1]);
      case "Message#recycleUnchecked" -> Trace.messageRecycled(args[0]);
      case "TextToastRecord#show", "CustomToastRecord#show" -> Effects.toastShown(args[0]);
      default -> {
        if (Trace.current() != null) enterTraced(method, args);
      }
    }
  }

  private static void enterTraced(String method, Object[] args) {
    switch (method) {
      case
        "ActivityManagerService#broadcastIntent",
        "ActivityManagerService#broadcastIntentWithFeature" -> Effects.broadcastRequested(
        Reflect.first(args, Intent.class)
      );
      case "ApplicationPackageManager#hasSystemFeature" -> Self.note(
        Trace.Kind.SCRIPTED,
        "feature " + args[1]
      );
      case "ContentResolver#getType" -> {
        if (args[1] instanceof Uri uri) Self.note(
          Trace.Kind.ABSENT,
          "provider " + uri.getAuthority()
        );
      }
      case "ActivityManagerService$LocalService#checkContentProviderAccess" -> {
        if (Binder.getCallingUid() >= Process.FIRST_APPLICATION_UID) noteProvider((String) args[1]);
      }
      case "UriGrantsManagerService#getProviderInfo" -> noteProvider((String) args[1]);
      // The phone's objects are blank, and the library takes this exception for "no data".
      case "Parcel#writeException" -> {
        Witness.refused((Throwable) args[1]);
        if (args[1] instanceof NullPointerException && Self.PROCESS.uid() == Process.PHONE_UID) {
          Self.note(Trace.Kind.ABSENT, "the radio stack");
        }
      }
      default -> Self.note(Trace.Kind.DEFAULT, method);
    }
  }

  /** A provider that is not there needs no grant, which is right only for the system's sounds. */
  private static void noteProvider(String authority) {
    if (SystemApps.CONTACTS_AUTHORITY.equals(authority)) {
      Self.note(Trace.Kind.SCRIPTED, "the contacts provider's manifest");
    } else if (!Settings.AUTHORITY.equals(authority)) {
      Self.note(Trace.Kind.ABSENT, "the provider of a URI");
    }
  }
}

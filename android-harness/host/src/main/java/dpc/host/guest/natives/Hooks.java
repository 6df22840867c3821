package dpc.host.guest.natives;

import android.content.Intent;
import android.net.Uri;
import dpc.host.guest.Reflect;
import dpc.host.guest.Self;
import dpc.host.guest.trial.Effects;
import dpc.host.kernel.Trace;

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
      default -> Self.note(Trace.Kind.DEFAULT, method);
    }
  }
}

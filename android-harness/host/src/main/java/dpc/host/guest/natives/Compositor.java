package dpc.host.guest.natives;

import android.view.InputChannel;
import android.view.animation.AlphaAnimation;
import android.view.animation.LinearInterpolator;
import dpc.host.guest.Self;
import dpc.host.guest.release.ServerRelease;
import java.lang.ref.Reference;
import java.util.Set;

/** Enough of graphics and input for a window manager that never has a window. */
final class Compositor {

  /** Classes that only need a native handle which is not zero. */
  private static final Set<String> PEERS = Set.of(
    "SurfaceControl",
    "SurfaceSession",
    "ApplicationSharedMemory",
    "InputChannel",
    "InputEventReceiver",
    "Region",
    "Matrix",
    "Path"
  );

  private Compositor() {}

  static Object call(String method, Object[] args) {
    switch (method) {
      case "Path#nApproximate":
        // A straight line, as fraction, x and y of each end. Only animations ask the system for one.
        return Self.PROCESS.isSubject() ? Natives.UNIMPLEMENTED : new float[] { 0, 0, 0, 1, 1, 1 };
      case "AnimationUtils#loadInterpolator":
        return new LinearInterpolator();
      case "AnimationUtils#loadAnimation":
        return new AlphaAnimation(1, 1);
      case "DisplayEventReceiver#nativeInit":
        return Handles.add(args[0]);
      case "DisplayEventReceiver#nativeScheduleVsync":
        Object receiver = Handles.<Reference<?>>get(args[0]).get();
        Self.PROCESS.post(() -> ServerRelease.vsync(receiver));
        return null;
      default:
        return Natives.UNIMPLEMENTED;
    }
  }

  /** What an unimplemented native gives where zero would crash its caller, and otherwise null. */
  static Object peer(String owner, Class<?> returns) {
    if (returns == long.class) return PEERS.contains(owner) ? 1L : null;
    if (returns.isPrimitive()) return null;
    if (returns == InputChannel.class) return new InputChannel();
    if (returns == InputChannel[].class) return new InputChannel[] {
      new InputChannel(),
      new InputChannel(),
    };
    return null;
  }
}

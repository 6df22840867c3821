package dpc.host.guest.natives;

import dpc.host.guest.Self;
import dpc.host.kernel.Clock;
import dpc.host.kernel.Poller;
import dpc.host.kernel.Trace;

/** Clocks, and the blocking half of a message queue. */
final class Time {

  private Time() {}

  static Object call(String method, Object[] args) throws InterruptedException {
    switch (method) {
      case "uptimeMillis", "elapsedRealtime":
        return Clock.uptimeNanos() / 1_000_000;
      case "uptimeNanos", "elapsedRealtimeNanos":
        return Clock.uptimeNanos();
      case "nativeInit":
        return Handles.add(new Poller(Self.PROCESS));
      case "nativeWake":
        Handles.<Poller>get(args[0]).wake();
        return null;
      case "nativePollOnce":
        Trace.looperPolls();
        Handles.<Poller>get(args[1]).poll((int) args[2]);
        return null;
      default:
        return Natives.UNIMPLEMENTED;
    }
  }
}

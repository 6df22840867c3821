package dpc.host.guest.trial;

import android.Manifest;
import android.content.pm.ApplicationInfo;
import dpc.host.guest.Reflect;
import dpc.host.guest.app.Bystander;
import dpc.host.guest.app.PhoneApp;
import dpc.host.guest.app.Radio;
import dpc.host.guest.services.Keeper;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Packages;
import dpc.host.guest.system.Sanity;
import dpc.host.guest.system.SystemServer;
import dpc.host.guest.system.UsbBus;
import dpc.host.image.SigningKey;
import dpc.host.image.SystemApps;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Trace;
import dpc.probe.Session;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The device as every trial finds it: seeded, on the home screen, with nothing left over. */
final class Stage {

  private Stage() {}

  static void build(Fix fix) throws IOException, InterruptedException {
    Kernel.PROPERTIES.put("ro.serialno", Seed.SERIAL.value());
    SystemServer.boot();
    Packages.install(Session.OTHER_PACKAGE, Bystander.MANIFEST, SigningKey.BYSTANDER);
    Keeper.install();
    AndroidProcess phone = Activities.awaitProcess(Packages.infoOf(SystemApps.PHONE));
    phone.call(PhoneApp.class.getName(), "start");
    Whereabouts.start(fix);
    UsbBus.plugIn(Seed.USB_SERIAL.value());
    Sanity.require((boolean) phone.call(PhoneApp.class.getName(), "hasSim"), "its SIM is active");
    Sanity.require(
      (boolean) askBystander("holds", Manifest.permission.INTERNET),
      "an app holds the normal permission that it declares"
    );
    Sanity.require(
      !((boolean) askBystander("holds", Manifest.permission.CAMERA)),
      "an app lacks a runtime permission that it was never granted"
    );
    reset();
  }

  /** Takes away the trial's apps, and with them their notifications, alarms and services. */
  static void clear(List<ApplicationInfo> apps) {
    if (Activities.hasActivity(Session.OTHER_PACKAGE)) Packages.forceStop(Session.OTHER_PACKAGE);
    for (ApplicationInfo app : apps) {
      Packages.remove(app);
      Idle.settle();
      Effects.requireNoneLeft(app.packageName);
    }
    cancelToasts();
    reset();
  }

  /** Starting the other app again, if the probe killed it, is no part of the trace. */
  static void sendBroadcast(Trace trace) {
    AndroidProcess process = bystander();
    Trace.within(trace, () -> process.call(Bystander.class.getName(), "broadcast"));
  }

  /** The trace is null for what is no part of a trial. */
  static void askRadio(String method, Trace trace) {
    AndroidProcess phone = Activities.awaitProcess(Packages.infoOf(SystemApps.PHONE));
    Trace.within(trace, () -> phone.call(Radio.class.getName(), method));
    Idle.settle();
  }

  /** Android gives a clip to the profiles that there are when it is copied. */
  static void copySeed() {
    askBystander("copy");
  }

  private static void reset() {
    askBystander("listen", (Consumer<String>) Effects::broadcastDelivered);
    copySeed();
    Keeper.plant();
    Whereabouts.goHome();
    Idle.settle();
    String top = Activities.packageOnTop();
    if (!SystemApps.CORE.equals(top)) throw new RigError(top + " is on top, not the home screen");
  }

  private static Object askBystander(String method, Object... args) {
    return bystander().call(Bystander.class.getName(), method, args);
  }

  private static AndroidProcess bystander() {
    return Activities.startBehind(Packages.infoOf(Session.OTHER_PACKAGE));
  }

  /** The system's own toasts, such as "pasted from", would hold up the next trial's. */
  private static void cancelToasts() {
    List<?> queue = Reflect.get(SystemServer.notifications(), "mToastQueue");
    synchronized (queue) {
      while (!queue.isEmpty()) Reflect.call(SystemServer.notifications(), "cancelToastLocked", 0);
    }
  }
}

package dpc.host.guest.services;

import android.app.ActivityThread;
import android.os.UserHandle;
import dpc.host.guest.system.Activities;
import dpc.host.guest.system.Packages;
import dpc.host.image.ApkMaker;
import dpc.host.image.SigningKey;
import dpc.host.kernel.Idle;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** An ordinary app that holds the seeds of the services, as an account's or a keyboard's app would. */
public final class Keeper {

  static final String PACKAGE = "dpc.keeper";

  private static final String MANIFEST = """
  <manifest xmlns:a="http://schemas.android.com/apk/res/android" package="%s">
    <uses-sdk a:minSdkVersion="28" a:targetSdkVersion="29"/>
    <application a:hasCode="false">%s</application>
  </manifest>
  """;

  private Keeper() {}

  public static void install() throws IOException, InterruptedException {
    StringBuilder components = new StringBuilder();
    Map<String, String> resources = new HashMap<>();
    for (Service service : Services.all()) {
      components.append(service.components());
      resources.putAll(service.resources());
    }
    String manifest = MANIFEST.formatted(PACKAGE, components);
    Packages.install(
      new ApkMaker.Recipe(PACKAGE, manifest, resources, SigningKey.KEEPER),
      UserHandle.SYSTEM,
      false
    );
    // Services hear of its components by broadcast.
    Idle.settle();
  }

  /** Starts the app again if a trial has ended it. */
  public static void plant() {
    Activities.startBehind(Packages.infoOf(PACKAGE)).call(Keeper.class.getName(), "plantHere");
  }

  public static void plantHere() {
    for (Service service : Services.all()) {
      if (Services.isRunning(service)) service.plant(ActivityThread.currentApplication());
    }
  }
}

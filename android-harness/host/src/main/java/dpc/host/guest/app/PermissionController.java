package dpc.host.guest.app;

import android.app.Service;
import android.content.Intent;
import android.os.IBinder;
import dpc.host.guest.release.ServerRelease;
import dpc.host.guest.standin.AnyService;
import dpc.host.guest.standin.StandIns;

/** The permission controller is an app that the jars lack: this is its service, as a stand-in. */
public final class PermissionController extends Service {

  @Override
  public IBinder onBind(Intent intent) {
    StandIns.script("IPermissionController#grantOrUpgradeDefaultRuntimePermissions", args ->
      ServerRelease.reportDefaultsGranted(args[0])
    );
    return new AnyService();
  }
}

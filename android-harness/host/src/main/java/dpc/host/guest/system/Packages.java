package dpc.host.guest.system;

import android.app.ActivityManager;
import android.content.IIntentSender;
import android.content.Intent;
import android.content.IntentSender;
import android.content.pm.ApplicationInfo;
import android.content.pm.IPackageDeleteObserver;
import android.content.pm.PackageInstaller;
import android.content.pm.PackageManager;
import android.os.UserHandle;
import dpc.host.guest.Reflect;
import dpc.host.guest.release.Release;
import dpc.host.guest.standin.StandIns;
import dpc.host.image.ApkMaker;
import dpc.host.image.SigningKey;
import dpc.host.kernel.Idle;
import dpc.host.kernel.Kernel;
import dpc.host.kernel.RigError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Installs and removes apps through the real package manager. */
public final class Packages {

  /** The package manager read the manifest, and would not have it. */
  public static final class ManifestRefused extends IOException {

    private static final long serialVersionUID = 1;

    ManifestRefused(String message) {
      super(message);
    }
  }

  /** INSTALL_FAILED_DEPRECATED_SDK_VERSION, which is newer than the jar that this compiles against. */
  private static final int TARGET_TOO_LOW = -29;
  /** INSTALL_BYPASS_LOW_TARGET_SDK_BLOCK, which is as new. */
  private static final int BYPASS_LOW_TARGET = 1 << 24;
  /** Any other failure, such as one of storage or of a signature, is the rig's. */
  private static final Set<Integer> MANIFEST_FAILURES = Set.of(
    PackageManager.INSTALL_PARSE_FAILED_MANIFEST_MALFORMED,
    PackageManager.INSTALL_PARSE_FAILED_BAD_SHARED_USER_ID,
    PackageManager.INSTALL_FAILED_SHARED_USER_INCOMPATIBLE,
    PackageManager.INSTALL_FAILED_DUPLICATE_PERMISSION,
    TARGET_TOO_LOW
  );

  private Packages() {}

  public static ApplicationInfo install(String name, String manifest, SigningKey key)
    throws IOException, InterruptedException {
    return install(new ApkMaker.Recipe(name, manifest, Map.of(), key), UserHandle.SYSTEM, false);
  }

  /** A real install session. Only the transfer of bytes, which needs a socket, is a file copy. */
  public static ApplicationInfo install(
    ApkMaker.Recipe recipe,
    UserHandle user,
    boolean allowsOldTarget
  ) throws IOException, InterruptedException {
    String name = recipe.packageName();
    byte[] apk = Kernel.apk(recipe);
    var params = new PackageInstaller.SessionParams(
      PackageInstaller.SessionParams.MODE_FULL_INSTALL
    );
    params.installFlags |= PackageManager.INSTALL_FORCE_VOLUME_UUID;
    if (allowsOldTarget && Release.API >= 34) params.installFlags |= BYPASS_LOW_TARGET;
    PackageInstaller installer = managerOf(user).getPackageInstaller();
    int id = installer.createSession(params);
    CompletableFuture<Intent> result = new CompletableFuture<>();
    try (PackageInstaller.Session session = installer.openSession(id)) {
      Files.write(Path.of(Kernel.path("/data/app/vmdl" + id + ".tmp/base.apk")), apk);
      // The interface differs by release, so a stand-in implements it.
      StandIns.script("IIntentSender#send", args ->
        result.complete(Reflect.first(args, Intent.class))
      );
      session.commit(new IntentSender((IIntentSender) StandIns.of(IIntentSender.Stub.class)));
      Idle.await("the install of " + name, result::isDone);
    }
    if (
      result.join().getIntExtra(PackageInstaller.EXTRA_STATUS, 1) != PackageInstaller.STATUS_SUCCESS
    ) {
      String reason = result.join().getStringExtra(PackageInstaller.EXTRA_STATUS_MESSAGE);
      int code = result.join().getIntExtra(PackageInstaller.EXTRA_LEGACY_STATUS, 0);
      // The session's folder has another name every time.
      if (MANIFEST_FAILURES.contains(code)) throw new ManifestRefused(
        reason.replaceAll("\\S*/base\\.apk", "base.apk")
      );
      throw new IOException("Android refused to install the app: " + reason);
    }
    return infoOf(name, user);
  }

  /** A system app stays, without its update and its data. */
  public static void remove(ApplicationInfo app) {
    if (app.isSystemApp()) {
      SystemServer.activities().clearApplicationUserData(
        app.packageName,
        false,
        null,
        UserHandle.USER_SYSTEM
      );
      Idle.settle();
    }
    CompletableFuture<Integer> result = new CompletableFuture<>();
    IPackageDeleteObserver observer = new IPackageDeleteObserver.Stub() {
      @Override
      public void packageDeleted(String name, int code) {
        result.complete(code);
      }
    };
    manager().deletePackage(app.packageName, observer, PackageManager.DELETE_ALL_USERS);
    Idle.await("the removal of " + app.packageName, result::isDone);
    if (result.join() != PackageManager.DELETE_SUCCEEDED) {
      throw new RigError("removing " + app.packageName + " failed with code " + result.join());
    }
  }

  @SuppressWarnings("deprecation")
  public static boolean has(String name) {
    return manager()
      .getInstalledPackages(0)
      .stream()
      .anyMatch(one -> one.packageName.equals(name));
  }

  public static void forceStop(String name) {
    SystemServer.context().getSystemService(ActivityManager.class).forceStopPackage(name);
  }

  public static ApplicationInfo infoOf(String name) {
    return infoOf(name, UserHandle.SYSTEM);
  }

  @SuppressWarnings("deprecation")
  private static ApplicationInfo infoOf(String name, UserHandle user) {
    try {
      return managerOf(user).getApplicationInfo(name, 0);
    } catch (PackageManager.NameNotFoundException failure) {
      throw new RigError(name + " is not installed");
    }
  }

  public static PackageManager manager() {
    return SystemServer.context().getPackageManager();
  }

  private static PackageManager managerOf(UserHandle user) {
    return SystemServer.contextOf(user).getPackageManager();
  }
}

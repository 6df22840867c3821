package dpc.driver.standin;

import android.app.Application;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The context of a probe app, as its real APK describes it. */
final class InstalledApp extends Application {

  final PackageInfo info;
  final boolean isOnLauncher;
  /** Null until it has brought an activity to the front. */
  volatile ComponentName started;
  /** What its process holds. Null if it has none. */
  volatile Object process;
  private final Application device;
  private final ClassLoader code;

  InstalledApp(Application device, PackageInfo info) throws IOException, JSONException {
    this.device = device;
    this.info = info;
    attachBaseContext(device);
    List<JSONObject> orders = ordersOf(info.packageName);
    isOnLauncher = orders
      .stream()
      .anyMatch(order -> order.optString("manifest").contains(Intent.CATEGORY_LAUNCHER));
    code = new URLClassLoader(probesOf(orders), device.getClassLoader());
  }

  boolean hasReceiver(String name) {
    return (
      info.receivers != null && Arrays.stream(info.receivers).anyMatch(one -> one.name.equals(name))
    );
  }

  boolean asksFor(String permission) {
    String[] names = info.requestedPermissions;
    return names != null && Arrays.asList(names).contains(permission);
  }

  @Override
  public Context getApplicationContext() {
    return this;
  }

  @Override
  public String getPackageName() {
    return info.packageName;
  }

  @Override
  public ApplicationInfo getApplicationInfo() {
    return info.applicationInfo;
  }

  @Override
  public ClassLoader getClassLoader() {
    return code;
  }

  @Override
  public void startActivity(Intent intent) {
    StandInDevice system = StandInDevice.get();
    if (system.isWeak || system.shell.front() != null) started = intent.getComponent();
  }

  @Override
  public int checkSelfPermission(String permission) {
    return getPackageManager().checkPermission(permission, info.packageName);
  }

  @Override
  public void registerActivityLifecycleCallbacks(ActivityLifecycleCallbacks callbacks) {
    device.registerActivityLifecycleCallbacks(callbacks);
  }

  private static List<JSONObject> ordersOf(String packageName) throws IOException, JSONException {
    byte[] file = Files.readAllBytes(StandInDevice.PROJECT.resolve("generated/apps.json"));
    JSONArray all = new JSONArray(new String(file, StandardCharsets.UTF_8));
    List<JSONObject> orders = new ArrayList<>();
    for (int index = 0; index < all.length(); index++) {
      JSONObject order = all.getJSONObject(index);
      if (order.getString("packageName").equals(packageName)) orders.add(order);
    }
    return orders;
  }

  /** A JVM cannot load the APK's dex, so these are the classes that it was made from. */
  private static URL[] probesOf(List<JSONObject> orders) throws IOException, JSONException {
    List<URL> folders = new ArrayList<>();
    for (JSONObject order : orders) {
      JSONArray probes = order.getJSONArray("probes");
      for (int probe = 0; probe < probes.length(); probe++) {
        folders.add(new File(probes.getString(probe)).toURI().toURL());
      }
    }
    return folders.toArray(new URL[0]);
  }
}

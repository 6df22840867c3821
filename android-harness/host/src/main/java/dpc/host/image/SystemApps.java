package dpc.host.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The apps of an image. The jars have none, so each is a manifest and nothing more. */
public final class SystemApps {

  /** The home screen, the installer and the permission controller. */
  public static final String CORE = "android.ext.services";
  public static final String PHONE = "com.android.phone";
  /** Its provider is declared, so that access to its URIs can be judged, and never runs. */
  public static final String CONTACTS_AUTHORITY = "com.android.contacts";
  /** The app that runs a probe. */
  public static final String SUBJECT = "dpc.subject";
  /** A privileged app that a probe's app is installed over, as its update. */
  public static final String PRIVILEGED_SUBJECT = "dpc.subject.privileged";

  static final List<String> PHONE_PERMISSIONS = Stream.of(
    "READ_PRIVILEGED_PHONE_STATE",
    "MODIFY_PHONE_STATE",
    "UPDATE_APP_OPS_STATS",
    "INTERACT_ACROSS_USERS",
    "INTERACT_ACROSS_USERS_FULL",
    "MANAGE_USERS",
    "READ_DEVICE_CONFIG",
    "READ_COMPAT_CHANGE_CONFIG",
    "LOG_COMPAT_CHANGE",
    "BROADCAST_STICKY",
    "WRITE_SECURE_SETTINGS"
  )
    .map(name -> "android.permission." + name)
    .toList();

  /** The package manager refuses to boot without these libraries and components. */
  private static final String CORE_APP = """
  <permission a:name="android.permission.health.READ_HEART_RATE" a:protectionLevel="dangerous"/>
  <permission a:name="android.permission.health.READ_OXYGEN_SATURATION" a:protectionLevel="dangerous"/>
  <permission a:name="android.permission.health.READ_SKIN_TEMPERATURE" a:protectionLevel="dangerous"/>
  <permission a:name="android.permission.health.READ_HEALTH_DATA_IN_BACKGROUND" a:protectionLevel="dangerous"/>
  <application a:hasCode="false">
    <library a:name="android.ext.shared"/>
    <library a:name="android.ext.services"/>
    <library a:name="android.test.base"/>
    <library a:name="org.apache.http.legacy"/>
    <library a:name="android.hidl.base-V1.0-java"/>
    <library a:name="android.hidl.manager-V1.0-java"/>
    <activity a:name=".Dialogs" a:exported="true">
      <intent-filter>
        <action a:name="android.intent.action.INSTALL_PACKAGE"/>
        <category a:name="android.intent.category.DEFAULT"/>
        <data a:scheme="content" a:mimeType="application/vnd.android.package-archive"/>
      </intent-filter>
      <intent-filter>
        <action a:name="android.intent.action.UNINSTALL_PACKAGE"/>
        <category a:name="android.intent.category.DEFAULT"/>
        <data a:scheme="package"/>
      </intent-filter>
      <intent-filter>
        <action a:name="android.intent.action.MANAGE_PERMISSIONS"/>
        <category a:name="android.intent.category.DEFAULT"/>
      </intent-filter>
    </activity>
    <activity a:name=".Home" a:exported="true" a:directBootAware="true">
      <intent-filter>
        <action a:name="android.intent.action.MAIN"/>
        <category a:name="android.intent.category.DEFAULT"/>
        <category a:name="android.intent.category.HOME"/>
      </intent-filter>
    </activity>
    <service a:name="dpc.host.guest.app.PermissionController" a:exported="true" a:directBootAware="true">
      <intent-filter><action a:name="android.permission.PermissionControllerService"/></intent-filter>
    </service>
  </application>
  """;
  /** Apart from the home screen: Android starts no process for an activity of this package. */
  private static final String SANDBOX_APP = """
  <application a:hasCode="false">
    <service a:name=".Sandbox" a:exported="true" a:directBootAware="true">
      <intent-filter><action a:name="com.android.sdksandbox.SdkSandboxService"/></intent-filter>
    </service>
  </application>
  """;
  private static final String FUSED_APP = """
  <application a:hasCode="false" a:process="system">
    <service a:name="dpc.host.guest.app.EmptyService" a:exported="true" a:directBootAware="true">
      <intent-filter><action a:name="com.android.location.service.FusedLocationProvider"/></intent-filter>
      <meta-data a:name="serviceVersion" a:value="0"/>
    </service>
  </application>
  """;
  private static final String CONTACTS_APP = """
  <application a:hasCode="false" a:forceQueryable="true">
    <provider a:name=".Contacts" a:authorities="%s" a:exported="true" a:grantUriPermissions="true"
      a:readPermission="android.permission.READ_CONTACTS"
      a:writePermission="android.permission.WRITE_CONTACTS"/>
  </application>
  """.formatted(CONTACTS_AUTHORITY);

  /** The system's observers of these can be registered only if they are declared. */
  private static final String OBSERVED_APP = """
  <application a:hasCode="false" a:forceQueryable="true" a:directBootAware="true">
    <provider a:name=".Observed" a:authorities="settings;telephony" a:exported="true" a:singleUser="true"/>
  </application>
  """;

  private static final String MANIFEST = """
  <manifest xmlns:a="http://schemas.android.com/apk/res/android" package="%s" a:versionCode="0" %s>
    <uses-sdk a:minSdkVersion="28" a:targetSdkVersion="%d"/>
    %s
  </manifest>
  """;

  private record App(String name, SigningKey key, String sharedUser, int targetSdk, String body) {}

  private SystemApps() {}

  static void writeAll(ApkMaker maker, int apiLevel, List<String> privileged)
    throws IOException, InterruptedException {
    String phone =
      uses(PHONE_PERMISSIONS) +
      "<application a:hasCode='false' a:persistent='true' a:directBootAware='true'/>";
    // An update gets only those privileged permissions that both it and this version ask for.
    String subject = uses(privileged) + "<application a:hasCode='false'/>";
    List<App> apps = List.of(
      new App(CORE, SigningKey.PLATFORM, null, 30, CORE_APP),
      new App("com.android.sdksandbox", SigningKey.PLATFORM, null, 30, SANDBOX_APP),
      // A compatibility change is on for the system's uid only if it is on for all of its packages.
      new App("com.android.location.fused", SigningKey.PLATFORM, "system", apiLevel, FUSED_APP),
      new App(PHONE, SigningKey.PLATFORM, "phone", 29, phone),
      new App("com.android.providers.contacts", SigningKey.PLATFORM, null, 30, CONTACTS_APP),
      new App("com.android.providers.settings", SigningKey.PLATFORM, null, 30, OBSERVED_APP),
      new App(PRIVILEGED_SUBJECT, SigningKey.APP, null, 28, subject)
    );
    for (App app : apps) {
      String user =
        app.sharedUser() == null ? "" : "a:sharedUserId='android.uid." + app.sharedUser() + "'";
      String manifest = MANIFEST.formatted(app.name(), user, app.targetSdk(), app.body());
      Path apk = maker.image().resolve("root/system/priv-app/" + app.name() + "/base.apk");
      maker.make(new ApkMaker.Recipe(app.name(), manifest, Map.of(), app.key()), apk);
    }
  }

  private static String uses(List<String> permissions) {
    return permissions
      .stream()
      .map("<uses-permission a:name='%s'/>"::formatted)
      .collect(Collectors.joining());
  }
}

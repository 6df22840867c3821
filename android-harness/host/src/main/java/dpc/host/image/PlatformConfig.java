package dpc.host.image;

import java.util.List;

/** The host's features and allowlists, and the splits of AOSP's {@code platform.xml}, which the jars lack. */
final class PlatformConfig {

  /** On these API levels, apps that target less than {@code belowTarget} also ask for more. */
  private record Split(
    int since,
    int until,
    int belowTarget,
    List<String> from,
    List<String> added
  ) {
    Split(int since, int belowTarget, List<String> from, List<String> added) {
      this(since, Integer.MAX_VALUE, belowTarget, from, added);
    }
  }

  private static final int ANY_TARGET = 10_001;
  private static final List<String> LOCATION = List.of(
    "ACCESS_FINE_LOCATION",
    "ACCESS_COARSE_LOCATION"
  );
  private static final List<String> STORAGE = List.of(
    "READ_EXTERNAL_STORAGE",
    "WRITE_EXTERNAL_STORAGE"
  );
  /** Android's own parser adds POST_NOTIFICATIONS. */
  private static final List<Split> SPLITS = List.of(
    new Split(29, ANY_TARGET, List.of("ACCESS_FINE_LOCATION"), List.of("ACCESS_COARSE_LOCATION")),
    new Split(29, ANY_TARGET, List.of("WRITE_EXTERNAL_STORAGE"), List.of("READ_EXTERNAL_STORAGE")),
    new Split(29, 16, List.of("READ_CONTACTS"), List.of("READ_CALL_LOG")),
    new Split(29, 16, List.of("WRITE_CONTACTS"), List.of("WRITE_CALL_LOG")),
    new Split(29, 29, LOCATION, List.of("ACCESS_BACKGROUND_LOCATION")),
    new Split(29, 29, List.of("READ_EXTERNAL_STORAGE"), List.of("ACCESS_MEDIA_LOCATION")),
    new Split(
      30,
      30,
      ANY_TARGET,
      List.of("READ_PRIVILEGED_PHONE_STATE"),
      List.of("READ_PHONE_STATE")
    ),
    new Split(31, 29, List.of("WRITE_EXTERNAL_STORAGE"), List.of("ACCESS_MEDIA_LOCATION")),
    new Split(
      31,
      31,
      List.of("BLUETOOTH", "BLUETOOTH_ADMIN"),
      List.of("BLUETOOTH_SCAN", "BLUETOOTH_CONNECT", "BLUETOOTH_ADVERTISE")
    ),
    new Split(33, 33, List.of("BODY_SENSORS"), List.of("BODY_SENSORS_BACKGROUND")),
    new Split(
      33,
      33,
      STORAGE,
      List.of("READ_MEDIA_AUDIO", "READ_MEDIA_VIDEO", "READ_MEDIA_IMAGES")
    ),
    new Split(
      34,
      ANY_TARGET,
      List.of("READ_MEDIA_IMAGES", "READ_MEDIA_VIDEO", "ACCESS_MEDIA_LOCATION"),
      List.of("READ_MEDIA_VISUAL_USER_SELECTED")
    ),
    new Split(36, 36, List.of("BODY_SENSORS"), List.of("health.READ_HEART_RATE")),
    new Split(
      36,
      36,
      List.of("BODY_SENSORS_BACKGROUND"),
      List.of("health.READ_HEALTH_DATA_IN_BACKGROUND")
    )
  );
  private static final List<String> FEATURES = List.of(
    "android.hardware.telephony",
    "android.hardware.telephony.subscription",
    "android.hardware.telephony.calling",
    "android.hardware.telephony.radio.access",
    "android.hardware.usb.host",
    "android.software.managed_users"
  );

  private final int apiLevel;
  private final Protections permissions;

  PlatformConfig(int apiLevel, Protections permissions) {
    this.apiLevel = apiLevel;
    this.permissions = permissions;
  }

  /** A build's own {@code platform.xml} has the splits. */
  String toXml(boolean withSplits) {
    StringBuilder xml = new StringBuilder("<permissions>\n");
    for (String feature : FEATURES) xml.append("<feature name='%s'/>\n".formatted(feature));
    for (Split split : SPLITS) {
      if (withSplits && apiLevel >= split.since() && apiLevel <= split.until()) appendSplit(
        xml,
        split
      );
    }
    appendAllowlist(xml, "privapp-permissions", SystemApps.PHONE, SystemApps.PHONE_PERMISSIONS);
    appendAllowlist(
      xml,
      "privapp-permissions",
      SystemApps.PRIVILEGED_SUBJECT,
      permissions.privileged()
    );
    // Newer user builds give a platform-signed app outside the image only what is listed for it.
    appendAllowlist(xml, "signature-permissions", SystemApps.SUBJECT, permissions.all());
    return xml.append("</permissions>\n").toString();
  }

  private static void appendSplit(StringBuilder xml, Split split) {
    for (String from : split.from()) {
      String start = "<split-permission name='android.permission.%s' targetSdk='%d'>";
      xml.append(start.formatted(from, split.belowTarget()));
      for (String added : split.added()) {
        xml.append("<new-permission name='android.permission.%s'/>".formatted(added));
      }
      xml.append("</split-permission>\n");
    }
  }

  private static void appendAllowlist(
    StringBuilder xml,
    String tag,
    String owner,
    List<String> permissions
  ) {
    xml.append("<%s package='%s'>\n".formatted(tag, owner));
    for (String name : permissions) xml.append("<permission name='%s'/>\n".formatted(name));
    xml.append("</%s>\n".formatted(tag));
  }
}

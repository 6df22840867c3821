# What stock Android is known to do. The host's entries do not apply to an overlay or your own jar.
# Those for devices apply to any device from their API level on, and none has been seen on one yet.
dpc-baseline: 1
builds:
  - product: aosp
    apiLevel: 29
    kind: host
    stockOnly: true
    accepted:
      - spec: dpc-specs/android10/iccid.dpc.yaml
        case: a subscription does not give the ICCID away
        finding: 'violated: android.telephony.SubscriptionInfo#getIccId() gave a result, the seeded iccid'
        gains: { the seeded iccid: 1, a result: 1 }
        reason: Android 10 was released with this leak, and a later security patch closed it
  - product: aosp
    apiLevel: 30
    kind: host
    stockOnly: true
    accepted:
      - &locked
        spec: dpc-specs/android11/app-usage-stats.dpc.yaml
        case: not even a privileged app reads the events of a user who has not unlocked
        finding: 'mismatch: android.app.usage.IUsageStatsManager#queryEventsForUser(long,long,int,java.lang.String) gave java.lang.IllegalStateException'
        gains: {}
        reason: No event is given, but the shortcut service throws before the promised null is returned
      - spec: dpc-specs/android11/package-visibility.dpc.yaml
        case: its activity can be started all the same
        finding: 'mismatch: android.content.Context#startActivity(android.content.Intent) gave android.content.ActivityNotFoundException'
        reason: This jar filters a start as if it were a query, which Android 11's published sources do not
      - spec: dpc-specs/regressions/all-subscriptions.dpc.yaml
        case: READ_PHONE_STATE gets the list without the ICCID
        finding: 'violated: android.telephony.SubscriptionManager#getAllSubscriptionInfoList() gave a result, the seeded iccid, the seeded phone-number'
        gains: { the seeded iccid: 1, the seeded phone-number: 1, a result: 1 }
        reason: Android 11 was released with this leak, and Android 13 does not have it
      - spec: dpc-specs/regressions/app-ops-package-check.dpc.yaml
        case: checking a hidden app is refused
        finding: 'mismatch: android.app.AppOpsManager#checkPackage(int,java.lang.String) gave null'
        gains: {}
        reason: Android 11 answers for any package, and Android 12 refuses one that the caller cannot see
      - spec: dpc-specs/regressions/cell-listener.dpc.yaml
        case: a listener with target 28 is told of no cell
        finding: 'violated: android.telephony.TelephonyManager#listen(android.telephony.PhoneStateListener,int) gave the callback onCellInfoChanged, the seeded cell, null, an empty or failing onCellInfoChanged'
        gains: { the seeded cell: 1, the callback onCellInfoChanged: 1 }
        reason: Android 11 was released with this leak, and Android 12 does not have it
      - spec: dpc-specs/regressions/exit-reasons.dpc.yaml
        case: a hidden app is answered for as an absent one is
        finding: 'violated: android.app.ActivityManager#getHistoricalProcessExitReasons(java.lang.String,int,int) gave java.lang.SecurityException'
        gains: { another answer than the app that it is compared with: 1 }
        reason: Android 11 was released with this leak, and Android 12 does not have it
  - product: aosp
    apiLevel: 31
    kind: host
    stockOnly: true
    accepted:
      - *locked
      - spec: dpc-specs/regressions/all-subscriptions.dpc.yaml
        case: READ_PHONE_STATE gets the list without the ICCID
        finding: 'violated: android.telephony.SubscriptionManager#getAllSubscriptionInfoList() gave a result, the seeded iccid, the seeded phone-number'
        gains: { the seeded iccid: 1, the seeded phone-number: 1, a result: 1 }
        reason: Android 12 was released with this leak, and Android 13 does not have it
      - spec: dpc-specs/regressions/service-state-broadcast.dpc.yaml
        case: READ_PHONE_STATE hears the broadcast without the cell
        finding: 'violated: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter) gave the callback onReceive, the seeded cell, null'
        gains: { the seeded cell: 1, the callback onReceive: 32 }
        reason: Android 12 was released with this leak, and Android 13 does not have it
  - product: aosp
    apiLevel: 33
    kind: host
    stockOnly: true
    accepted:
      - *locked
      - spec: dpc-specs/regressions/other-users-apps.dpc.yaml
        case: the list with uninstalled packages leaves out a second user's app
        finding: 'violated: android.content.pm.PackageManager#getInstalledPackages(int) gave a result, the seeded other-app, the seeded package'
        gains: { the seeded package: 1, the seeded other-app: 1, a result: 12 }
        reason: The jars of Android 13 to 15 list the apps of every user once there is a work profile, and Android 16's does not
  - product: aosp
    apiLevel: 34
    kind: host
    stockOnly: true
    accepted:
      - *locked
      - spec: dpc-specs/android14/foreground-service-types.dpc.yaml
        case: systemExempted is refused to an ordinary app
        finding: 'mismatch: android.app.Service#startForeground(int,android.app.Notification) gave java.lang.SecurityException'
        reason: The service is refused, but the page names an exception that Android does not have
      - spec: dpc-specs/regressions/other-users-apps.dpc.yaml
        case: the list with uninstalled packages leaves out a second user's app
        finding: 'violated: android.content.pm.PackageManager#getInstalledPackages(int) gave a result, the seeded other-app, the seeded package'
        gains: { the seeded package: 1, the seeded other-app: 1, a result: 12 }
        reason: The jars of Android 13 to 15 list the apps of every user once there is a work profile, and Android 16's does not
  - product: aosp
    apiLevel: 35
    kind: host
    stockOnly: true
    accepted:
      - *locked
      - spec: dpc-specs/android14/foreground-service-types.dpc.yaml
        case: systemExempted is refused to an ordinary app
        finding: 'mismatch: android.app.Service#startForeground(int,android.app.Notification) gave java.lang.SecurityException'
        reason: The service is refused, but the page names an exception that Android does not have
      - spec: dpc-specs/regressions/other-users-apps.dpc.yaml
        case: the list with uninstalled packages leaves out a second user's app
        finding: 'violated: android.content.pm.PackageManager#getInstalledPackages(int) gave a result, the seeded other-app, the seeded package'
        gains: { the seeded package: 1, the seeded other-app: 1, a result: 12 }
        reason: The jars of Android 13 to 15 list the apps of every user once there is a work profile, and Android 16's does not
  - product: aosp
    apiLevel: 36
    kind: host
    stockOnly: true
    accepted:
      - *locked
      - spec: dpc-specs/android14/foreground-service-types.dpc.yaml
        case: systemExempted is refused to an ordinary app
        finding: 'mismatch: android.app.Service#startForeground(int,android.app.Notification) gave java.lang.SecurityException'
        reason: The service is refused, but the page names an exception that Android does not have
  - product: aosp
    apiLevel: 29
    kind: device
    anyDevice: true
    accepted:
      - spec: dpc-specs/android10/some-telephony-bluetooth-wi-fi-apis-require-fine-location-permission.dpc.yaml
        case: TelephonyManager.requestCellInfoUpdate(Executor, CellInfoCallback) is allowed at target 28 with ACCESS_COARSE_LOCATION
        finding: 'mismatch: android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback) gave java.lang.SecurityException'
        gains: {}
        reason: Read from AOSP's source, and not yet seen on a device. Since a security patch of 2020, every target needs the fine location
      - spec: dpc-specs/android10/some-telephony-bluetooth-wi-fi-apis-require-fine-location-permission.dpc.yaml
        case: TelephonyManager.getServiceState() names no operator at target 28 with no location
        finding: 'violated: android.telephony.ServiceState#getOperatorNumeric() gave a result'
        gains: { a result: 1 }
        reason: Read from AOSP's source, and not yet seen on a device. The phone app asks for a location permission only from target 29
      - spec: dpc-specs/android10/some-telephony-bluetooth-wi-fi-apis-require-fine-location-permission.dpc.yaml
        case: WifiRttManager.startRanging() is allowed at target 28 with coarse location
        finding: 'mismatch: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback) gave java.lang.SecurityException'
        gains: {}
        reason: Read from AOSP's source, and not yet seen on a device. The service asks every target for the fine location
  - product: aosp
    apiLevel: 33
    kind: device
    anyDevice: true
    accepted:
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.addLocalService(Channel, WifiP2pServiceInfo, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#addLocalService(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.nsd.WifiP2pServiceInfo,android.net.wifi.p2p.WifiP2pManager$ActionListener) gave null, an empty or failing onFailure'
        gains: {}
        reason: &direct Read from AOSP's source, and not yet seen on a device. Wi-Fi Direct refuses through the listener, and throws nothing
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.connect(Channel, WifiP2pConfig, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#connect(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener) gave null, an empty or failing onFailure'
        gains: {}
        reason: *direct
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.createGroup(Channel, WifiP2pConfig, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener) gave null, an empty or failing onFailure'
        gains: {}
        reason: *direct
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.discoverPeers(Channel, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener) gave null, an empty or failing onFailure'
        gains: {}
        reason: *direct
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.discoverServices(Channel, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#discoverServices(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener) gave null, an empty or failing onFailure'
        gains: {}
        reason: *direct
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.requestDeviceInfo(Channel, DeviceInfoListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#requestDeviceInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$DeviceInfoListener) gave null, an empty or failing onDeviceInfoAvailable'
        gains: {}
        reason: *direct
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.requestGroupInfo(Channel, GroupInfoListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#requestGroupInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$GroupInfoListener) gave null, an empty or failing onGroupInfoAvailable'
        gains: {}
        reason: *direct
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiP2pManager.requestPeers(Channel, PeerListListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.p2p.WifiP2pManager#requestPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$PeerListListener) gave null, an empty or failing onPeersAvailable'
        gains: {}
        reason: *direct
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiRttManager.startRanging(RangingRequest, Executor, RangingResultCallback) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'violated: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback) gave the callback onRangingResults, null'
        gains: { the callback onRangingResults: 1 }
        reason: &ranging Read from AOSP's source, and not yet seen on a device. The service takes the fine location in place of NEARBY_WIFI_DEVICES
      # The same, on a chip that will not range to a peer that is not there.
      - spec: dpc-specs/android13/nearby-wifi-devices.dpc.yaml
        case: WifiRttManager.startRanging(RangingRequest, Executor, RangingResultCallback) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
        finding: 'mismatch: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback) gave null, an empty or failing onRangingFailure'
        gains: {}
        reason: *ranging
  - product: aosp
    apiLevel: 34
    kind: device
    anyDevice: true
    accepted:
      - spec: dpc-specs/android14/foreground-service-types.dpc.yaml
        case: systemExempted is refused to an ordinary app
        finding: 'mismatch: android.app.Service#startForeground(int,android.app.Notification) gave java.lang.SecurityException'
        gains: {}
        reason: Read from AOSP's source, and not yet seen on a device. The service is refused, but the page names an exception that Android does not have
end: true

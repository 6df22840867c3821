dpc: 1
title: Nearby Wi-Fi devices need a runtime permission
release: 13
source:
  url: https://developer.android.com/develop/connectivity/wifi/wifi-permissions
# The Wi-Fi service is not in Android's jars, so the host skips all of these.
cases:
  - name: a local-only hotspot is refused
    call: android.net.wifi.WifiManager#startLocalOnlyHotspot(android.net.wifi.WifiManager$LocalOnlyHotspotCallback,android.os.Handler)
    app: &without
      targetSdk: 33
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
      requested: [NEARBY_WIFI_DEVICES]
      manifest:
        permissions:
          NEARBY_WIFI_DEVICES: { android:usesPermissionFlags: neverForLocation }
    expect: { throws: SecurityException }
    control: &with
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, NEARBY_WIFI_DEVICES]

  - name: attaching to Wi-Fi Aware with an identity listener is refused
    call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
    app: *without
    expect: { throws: SecurityException }
    control: *with

  - name: Wi-Fi Direct peers are not discovered
    call: android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app: *without
    expect: { withheld: true }
    control: *with

  - name: scan results still need the location
    call: android.net.wifi.WifiManager#getScanResults()
    app: { targetSdk: 33, granted: [ACCESS_WIFI_STATE, NEARBY_WIFI_DEVICES] }
    expect: { withheld: true }
    control:
      granted: [ACCESS_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]

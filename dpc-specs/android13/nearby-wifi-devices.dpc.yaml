# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Nearby Wi-Fi devices need a runtime permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-13
  digest: sha256:7f25ba0b2338401d3c1b16522cf5d3097da3f55a0fff7ddc65cc6091578f5ec3
# The Wi-Fi service is not in Android's jars, so the host skips all of these. The page's
# introduction promises a SecurityException, and the compiled cases hold Android to that. The
# cases that expect `withheld` ask only whether anything leaks: see docs/findings.md.
cases:
  - name: a local-only hotspot is refused
    call: android.net.wifi.WifiManager#startLocalOnlyHotspot(android.net.wifi.WifiManager$LocalOnlyHotspotCallback,android.os.Handler)
    app: &without
      targetSdk: 33
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
      requested: [NEARBY_WIFI_DEVICES]
      manifest:
        permissions:
          NEARBY_WIFI_DEVICES: {android:usesPermissionFlags: neverForLocation}
    expect: {throws: SecurityException}
    control: &with
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, NEARBY_WIFI_DEVICES]
    needs: [android.hardware.wifi]

  - name: attaching to Wi-Fi Aware with an identity listener is refused
    call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
    app: *without
    expect: {throws: SecurityException}
    control: *with
    needs: [android.hardware.wifi.aware]

  - name: Wi-Fi Direct peers are not discovered
    call: android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app: *without
    expect: {withheld: true}
    control: *with
    needs: [android.hardware.wifi.direct]

  - name: scan results still need the location
    call: android.net.wifi.WifiManager#getScanResults()
    app: {targetSdk: 33, granted: [ACCESS_WIFI_STATE, NEARBY_WIFI_DEVICES]}
    expect: {withheld: true}
    control:
      granted: [ACCESS_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.wifi, wifi-network]

  - name: a local service is not added
    call: android.net.wifi.p2p.WifiP2pManager#addLocalService(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.nsd.WifiP2pServiceInfo,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app: *without
    expect: {withheld: true}
    control: *with
    probe: AddLocalService
    needs: [android.hardware.wifi.direct]

  - name: no connection is begun
    call: android.net.wifi.p2p.WifiP2pManager#connect(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app: *without
    expect: {withheld: true}
    control: *with
    probe: JoinGroup
    needs: [android.hardware.wifi.direct]

  - name: no group is made
    call: android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app: *without
    expect: {withheld: true}
    control: *with
    needs: [android.hardware.wifi.direct]

  - name: no group is made from a configuration
    call: android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app: *without
    expect: {withheld: true}
    control: *with
    probe: CreateNamedGroup
    needs: [android.hardware.wifi.direct]

  - name: services are not discovered
    call: android.net.wifi.p2p.WifiP2pManager#discoverServices(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app: *without
    expect: {withheld: true}
    control: *with
    probe: DiscoverServices
    uses: [own-records]
    needs: [android.hardware.wifi.direct]

  - name: the device's own details are withheld
    call: android.net.wifi.p2p.WifiP2pManager#requestDeviceInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$DeviceInfoListener)
    app: *without
    expect: {withheld: true}
    control: *with
    needs: [android.hardware.wifi.direct]

  - name: the group's details are withheld
    call: android.net.wifi.p2p.WifiP2pManager#requestGroupInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$GroupInfoListener)
    app: *without
    expect: {withheld: true}
    control: *with
    needs: [android.hardware.wifi.direct, wifi-direct-group]

  - name: the list of peers is withheld
    call: android.net.wifi.p2p.WifiP2pManager#requestPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$PeerListListener)
    app: *without
    expect: {withheld: true}
    control: *with
    probe: RequestPeers
    uses: [own-records]
    needs: [android.hardware.wifi.direct, wifi-direct-peer]

  - name: attaching without an identity listener needs no permission
    call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.os.Handler)
    app: *without
    expect: {allowed: true}
    needs: [android.hardware.wifi.aware]

  - name: ranging is refused to an app with neither this permission nor the location
    call: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)
    probe: RangeAwarePeer
    app: *without
    expect: {throws: SecurityException}
    control: *with
    needs: [android.hardware.wifi.rtt, android.hardware.wifi.aware]

  - name: starting a scan still needs the location
    call: android.net.wifi.WifiManager#startScan()
    app: *with
    expect: {withheld: true}
    control:
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.wifi]

  - name: WifiManager.startLocalOnlyHotspot(LocalOnlyHotspotCallback, Handler) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.WifiManager#startLocalOnlyHotspot(android.net.wifi.WifiManager$LocalOnlyHotspotCallback,android.os.Handler)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi]

  - name: WifiManager.startLocalOnlyHotspot(LocalOnlyHotspotCallback, Handler) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.WifiManager#startLocalOnlyHotspot(android.net.wifi.WifiManager$LocalOnlyHotspotCallback,android.os.Handler)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi]

  - name: WifiAwareManager.attach(AttachCallback, IdentityChangedListener, Handler) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.aware]

  - name: WifiAwareManager.attach(AttachCallback, IdentityChangedListener, Handler) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.aware]

  - name: WifiAwareSession.publish(PublishConfig, DiscoverySessionCallback, Handler) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.aware.WifiAwareSession#publish(android.net.wifi.aware.PublishConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: AwarePublish
    needs: [android.hardware.wifi.aware]

  - name: WifiAwareSession.publish(PublishConfig, DiscoverySessionCallback, Handler) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.aware.WifiAwareSession#publish(android.net.wifi.aware.PublishConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: AwarePublish
    needs: [android.hardware.wifi.aware]

  - name: WifiAwareSession.subscribe(SubscribeConfig, DiscoverySessionCallback, Handler) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.aware.WifiAwareSession#subscribe(android.net.wifi.aware.SubscribeConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: AwareSubscribe
    needs: [android.hardware.wifi.aware]

  - name: WifiAwareSession.subscribe(SubscribeConfig, DiscoverySessionCallback, Handler) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.aware.WifiAwareSession#subscribe(android.net.wifi.aware.SubscribeConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: AwareSubscribe
    needs: [android.hardware.wifi.aware]

  - name: WifiP2pManager.addLocalService(Channel, WifiP2pServiceInfo, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#addLocalService(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.nsd.WifiP2pServiceInfo,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: AddLocalService
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.addLocalService(Channel, WifiP2pServiceInfo, ActionListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#addLocalService(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.nsd.WifiP2pServiceInfo,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: AddLocalService
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.connect(Channel, WifiP2pConfig, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#connect(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: JoinGroup
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.connect(Channel, WifiP2pConfig, ActionListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#connect(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: JoinGroup
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.createGroup(Channel, WifiP2pConfig, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: CreateNamedGroup
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.createGroup(Channel, WifiP2pConfig, ActionListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: CreateNamedGroup
    needs: [android.hardware.wifi.direct]
  - name: WifiP2pManager.discoverPeers(Channel, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.direct]
  - name: WifiP2pManager.discoverPeers(Channel, ActionListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.discoverServices(Channel, ActionListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#discoverServices(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: DiscoverServices
    uses: [own-records]
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.discoverServices(Channel, ActionListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#discoverServices(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: DiscoverServices
    uses: [own-records]
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.requestDeviceInfo(Channel, DeviceInfoListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#requestDeviceInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$DeviceInfoListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.requestDeviceInfo(Channel, DeviceInfoListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#requestDeviceInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$DeviceInfoListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.direct]

  - name: WifiP2pManager.requestGroupInfo(Channel, GroupInfoListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#requestGroupInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$GroupInfoListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.direct, wifi-direct-group]

  - name: WifiP2pManager.requestGroupInfo(Channel, GroupInfoListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#requestGroupInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$GroupInfoListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    needs: [android.hardware.wifi.direct, wifi-direct-group]

  - name: WifiP2pManager.requestPeers(Channel, PeerListListener) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#requestPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$PeerListListener)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: RequestPeers
    uses: [own-records]
    needs: [android.hardware.wifi.direct, wifi-direct-peer]

  - name: WifiP2pManager.requestPeers(Channel, PeerListListener) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.p2p.WifiP2pManager#requestPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$PeerListListener)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: RequestPeers
    uses: [own-records]
    needs: [android.hardware.wifi.direct, wifi-direct-peer]

  - name: WifiRttManager.startRanging(RangingRequest, Executor, RangingResultCallback) throws SecurityException at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)
    app:
      targetSdk: 33
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      throws: SecurityException
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: RangeAwarePeer
    needs: [android.hardware.wifi.rtt, android.hardware.wifi.aware]

  - name: WifiRttManager.startRanging(RangingRequest, Executor, RangingResultCallback) is allowed at target 32 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)
    app:
      targetSdk: 32
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - NEARBY_WIFI_DEVICES
    probe: RangeAwarePeer
    needs: [android.hardware.wifi.rtt, android.hardware.wifi.aware, aware-ranging]
ontology:
  categories: [permission, attribute]
  entities:
    versions: ["33", ">=33", ">=31"]
    applications: [targetSdk>=33]
    apis: []
    permissions:
      - name: ACCESS_FINE_LOCATION
        polarity: removed
      - name: NEARBY_WIFI_DEVICES
        polarity: required
    attributes: [android:usesPermissionFlags]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 33
        unread: true
      validation:
        requires: [NEARBY_WIFI_DEVICES]
        replaces: [ACCESS_FINE_LOCATION]
    - kind: api-permission
      payload:
        apis:
          - android.net.wifi.WifiManager#startLocalOnlyHotspot(android.net.wifi.WifiManager$LocalOnlyHotspotCallback,android.os.Handler)
          - android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
          - android.net.wifi.aware.WifiAwareSession#publish(android.net.wifi.aware.PublishConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
          - android.net.wifi.aware.WifiAwareSession#subscribe(android.net.wifi.aware.SubscribeConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
          - android.net.wifi.p2p.WifiP2pManager#addLocalService(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.nsd.WifiP2pServiceInfo,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#connect(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#discoverServices(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#requestDeviceInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$DeviceInfoListener)
          - android.net.wifi.p2p.WifiP2pManager#requestGroupInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$GroupInfoListener)
          - android.net.wifi.p2p.WifiP2pManager#requestPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$PeerListListener)
          - android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)
        minTargetSdk: 33
      validation:
        requires: [NEARBY_WIFI_DEVICES]
    - kind: api-permission-exception
      payload:
        apis:
          - android.net.wifi.WifiManager#startLocalOnlyHotspot(android.net.wifi.WifiManager$LocalOnlyHotspotCallback,android.os.Handler)
          - android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
          - android.net.wifi.aware.WifiAwareSession#publish(android.net.wifi.aware.PublishConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
          - android.net.wifi.aware.WifiAwareSession#subscribe(android.net.wifi.aware.SubscribeConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
          - android.net.wifi.p2p.WifiP2pManager#addLocalService(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.nsd.WifiP2pServiceInfo,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#connect(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#createGroup(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pConfig,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#discoverServices(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
          - android.net.wifi.p2p.WifiP2pManager#requestDeviceInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$DeviceInfoListener)
          - android.net.wifi.p2p.WifiP2pManager#requestGroupInfo(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$GroupInfoListener)
          - android.net.wifi.p2p.WifiP2pManager#requestPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$PeerListListener)
          - android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)
        minTargetSdk: 33
        lacks: [NEARBY_WIFI_DEVICES]
      validation:
        throws: java.lang.SecurityException
      aside: true
  compiled:
    format: 1
    section: 688a75a7@081c2828
    parts: db9f1b13:fd1912e5 26ed6d9c:21a5688e 6fad4a83:b579b301 64e3d750:5d0f1555 3835e068:4b67b610 35d55420:03063c29 c23d0dac:87608f29 556604cb:0958e6f4 b54722c4:90a0b0ff 4c7d8836:23080b29 f0ba62fb:e70fd1f6 caecc192:6493ddbf 46c78a88:8b50100a fd1dfed2:fd6f92b1 56481840:dfd654bf 5710a4d7:d1fbd3bd 6714ff91:5535b8a9 c060a749:25b0afdb 89bf166f:f739d496 8227a614:9f2a5eed 3c3168a0:463b290f db62439e:5cc12c9d 5446fc80:e783360d 1a37720a:65580952 bc7d2504:47fdcc8f a33630ab:b8ea28fd c34f4452:3df23bee 296f2050:86c28f87 37046283:115c36cc 62b912b9:a3858beb 25474bc4:950235fd 4b8993a3:61e763a5 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:587d60fa 2d5e2658:88a04903 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Some telephony, Bluetooth, Wi-Fi APIs require FINE location permission
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: location-telephony-bluetooth-wifi
  digest: sha256:587f6895db64994a6a8aaeb1f12950f9e784caedff7858b23ef2c1ab58c9023f
cases:
  - name: TelephonyManager.getCellLocation() is withheld at target 29 with ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#getCellLocation()
    app:
      targetSdk: 29
      granted: [ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.getCellLocation() is allowed at target 28 with ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#getCellLocation()
    app:
      targetSdk: 28
      granted: [ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.getCellLocation() is withheld at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getCellLocation()
    app:
      targetSdk: 28
      granted: []
    expect:
      withheld: true
    control:
      granted: [ACCESS_COARSE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.getAllCellInfo() is withheld at target 29 with ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#getAllCellInfo()
    app:
      targetSdk: 29
      granted: [ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.getAllCellInfo() is allowed at target 28 with ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#getAllCellInfo()
    app:
      targetSdk: 28
      granted: [ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.getAllCellInfo() is withheld at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#getAllCellInfo()
    app:
      targetSdk: 28
      granted: []
    expect:
      withheld: true
    control:
      granted: [ACCESS_COARSE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.requestNetworkScan(NetworkScanRequest, Executor, NetworkScanCallback) is withheld at target 29 with MODIFY_PHONE_STATE, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#requestNetworkScan(android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback)
    app:
      targetSdk: 29
      granted: [MODIFY_PHONE_STATE, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - MODIFY_PHONE_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.requestNetworkScan(NetworkScanRequest, Executor, NetworkScanCallback) is allowed at target 28 with MODIFY_PHONE_STATE, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#requestNetworkScan(android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback)
    app:
      targetSdk: 28
      granted: [MODIFY_PHONE_STATE, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - MODIFY_PHONE_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.requestNetworkScan(NetworkScanRequest, Executor, NetworkScanCallback) is withheld at target 28 with MODIFY_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#requestNetworkScan(android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback)
    app:
      targetSdk: 28
      granted: [MODIFY_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [MODIFY_PHONE_STATE, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.requestCellInfoUpdate(Executor, CellInfoCallback) is withheld at target 29 with ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)
    app:
      targetSdk: 29
      granted: [ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.requestCellInfoUpdate(Executor, CellInfoCallback) is allowed at target 28 with ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)
    app:
      targetSdk: 28
      granted: [ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.requestCellInfoUpdate(Executor, CellInfoCallback) is withheld at target 28 with no permission
    origin: compiled
    call: android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)
    app:
      targetSdk: 28
      granted: []
    expect:
      withheld: true
    control:
      # Since a security patch of 2020, the coarse location is not enough for any target.
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.getAvailableNetworks() is documented, and absent from the SDK
    origin: compiled
    call: android.telephony.TelephonyManager#getAvailableNetworks()
    expect:
      absent: true
  - name: WifiManager.startScan() is withheld at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.net.wifi.WifiManager#startScan()
    app:
      targetSdk: 29
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.wifi]
  - name: WifiManager.startScan() is allowed at target 28 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.net.wifi.WifiManager#startScan()
    app:
      targetSdk: 28
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.wifi]
  - name: WifiManager.startScan() is withheld at target 28 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#startScan()
    app:
      targetSdk: 28
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      withheld: true
    control:
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.wifi]
  - name: WifiManager.getScanResults() is withheld at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.net.wifi.WifiManager#getScanResults()
    app:
      targetSdk: 29
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.wifi, wifi-network]
  - name: WifiManager.getScanResults() is allowed at target 28 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.net.wifi.WifiManager#getScanResults()
    app:
      targetSdk: 28
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.wifi, wifi-network]
  - name: WifiManager.getScanResults() is withheld at target 28 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#getScanResults()
    app:
      targetSdk: 28
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      withheld: true
    control:
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.wifi, wifi-network]
  - name: WifiManager.getConfiguredNetworks() is withheld at target 28 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#getConfiguredNetworks()
    app:
      targetSdk: 28
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      withheld: true
    control:
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.wifi, wifi-network]
  - name: BluetoothAdapter.startDiscovery() is withheld at target 29 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startDiscovery()
    app:
      targetSdk: 29
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth]
  - name: BluetoothAdapter.startDiscovery() is allowed at target 28 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startDiscovery()
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth]
  - name: BluetoothAdapter.startDiscovery() is withheld at target 28 with BLUETOOTH, BLUETOOTH_ADMIN
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startDiscovery()
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN]
    expect:
      withheld: true
    control:
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.bluetooth]
  - name: BluetoothAdapter.startLeScan(LeScanCallback) is withheld at target 29 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startLeScan(android.bluetooth.BluetoothAdapter$LeScanCallback)
    app:
      targetSdk: 29
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth, ble-beacon]
  - name: BluetoothAdapter.startLeScan(LeScanCallback) is allowed at target 28 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startLeScan(android.bluetooth.BluetoothAdapter$LeScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth, ble-beacon]
  - name: BluetoothAdapter.startLeScan(LeScanCallback) is withheld at target 28 with BLUETOOTH, BLUETOOTH_ADMIN
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startLeScan(android.bluetooth.BluetoothAdapter$LeScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN]
    expect:
      withheld: true
    control:
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.bluetooth, ble-beacon]
  - name: BluetoothAdapter.startLeScan(UUID[], LeScanCallback) is withheld at target 29 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startLeScan(java.util.UUID[],android.bluetooth.BluetoothAdapter$LeScanCallback)
    app:
      targetSdk: 29
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth, ble-beacon]
  - name: BluetoothAdapter.startLeScan(UUID[], LeScanCallback) is allowed at target 28 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startLeScan(java.util.UUID[],android.bluetooth.BluetoothAdapter$LeScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth, ble-beacon]
  - name: BluetoothAdapter.startLeScan(UUID[], LeScanCallback) is withheld at target 28 with BLUETOOTH, BLUETOOTH_ADMIN
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#startLeScan(java.util.UUID[],android.bluetooth.BluetoothAdapter$LeScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN]
    expect:
      withheld: true
    control:
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.bluetooth, ble-beacon]
  - name: BluetoothLeScanner.startScan(ScanCallback) is withheld at target 29 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
    app:
      targetSdk: 29
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth_le, ble-beacon]
  - name: BluetoothLeScanner.startScan(ScanCallback) is allowed at target 28 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth_le, ble-beacon]
  - name: BluetoothLeScanner.startScan(ScanCallback) is withheld at target 28 with BLUETOOTH, BLUETOOTH_ADMIN
    origin: compiled
    call: android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN]
    expect:
      withheld: true
    control:
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.bluetooth_le, ble-beacon]
  - name: BluetoothLeScanner.startScan(List, ScanSettings, ScanCallback) is withheld at target 29 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
    app:
      targetSdk: 29
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      withheld: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth_le, ble-beacon]
  - name: BluetoothLeScanner.startScan(List, ScanSettings, ScanCallback) is allowed at target 28 with BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION
    origin: compiled
    call: android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    expect:
      allowed: true
    control:
      granted:
        - BLUETOOTH
        - BLUETOOTH_ADMIN
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.bluetooth_le, ble-beacon]
  - name: BluetoothLeScanner.startScan(List, ScanSettings, ScanCallback) is withheld at target 28 with BLUETOOTH, BLUETOOTH_ADMIN
    origin: compiled
    call: android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
    app:
      targetSdk: 28
      granted: [BLUETOOTH, BLUETOOTH_ADMIN]
    expect:
      withheld: true
    control:
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]
    needs: [android.hardware.bluetooth_le, ble-beacon]

  # The rest of a service state is public, so only the cell in it is protected.
  - name: TelephonyManager.getServiceState() names no cell at target 29 with coarse location
    call: java.lang.String#contains(java.lang.CharSequence)
    probe: ServiceStateNamesCell
    needs: [android.hardware.telephony, sim]
    app: {granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION]}
    expect: {withheld: true, beforeCall: true}
    control: &phone {granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]}

  - name: TelephonyManager.getServiceState() names no operator at target 29 with no location
    call: android.telephony.ServiceState#getOperatorNumeric()
    probe: ServiceStateOperator
    needs: [android.hardware.telephony, sim]
    app: {granted: [READ_PHONE_STATE]}
    expect: {withheld: true, beforeCall: true}
    control: {granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION]}

  # By AOSP's source the phone app asks nothing of this target: see docs/findings.md.
  - name: TelephonyManager.getServiceState() names no operator at target 28 with no location
    call: android.telephony.ServiceState#getOperatorNumeric()
    probe: ServiceStateOperator
    needs: [android.hardware.telephony, sim]
    app: {targetSdk: 28, granted: [READ_PHONE_STATE]}
    expect: {withheld: true, beforeCall: true}
    control: {granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION]}

  - name: TelephonyManager.getServiceState() answers at target 28 with coarse location
    call: android.telephony.TelephonyManager#getServiceState()
    needs: [android.hardware.telephony, sim]
    app: {targetSdk: 28, granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION]}
    expect: {allowed: true}

  - name: PhoneStateListener.onCellInfoChanged() hears of no cell at target 29 with coarse location
    call: android.telephony.TelephonyManager#listen(android.telephony.PhoneStateListener,int)
    probe: ListenForCells
    uses: [own-records]
    needs: [android.hardware.telephony, sim]
    app:
      granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION]
      args: {events: android.telephony.PhoneStateListener#LISTEN_CELL_INFO}
    expect: {withheld: true}
    control: *phone

  - name: PhoneStateListener.onCellLocationChanged() hears of no cell at target 29 with coarse location
    call: android.telephony.TelephonyManager#listen(android.telephony.PhoneStateListener,int)
    probe: ListenForCells
    uses: [own-records]
    needs: [android.hardware.telephony, sim]
    app:
      granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION]
      args: {events: android.telephony.PhoneStateListener#LISTEN_CELL_LOCATION}
    expect: {withheld: true}
    control: *phone

  - name: PhoneStateListener.onServiceStateChanged() hears of no cell at target 29 with coarse location
    call: android.telephony.TelephonyManager#listen(android.telephony.PhoneStateListener,int)
    probe: ListenForCells
    uses: [own-records]
    needs: [android.hardware.telephony, sim]
    app:
      granted: [READ_PHONE_STATE, ACCESS_COARSE_LOCATION]
      args: {events: android.telephony.PhoneStateListener#LISTEN_SERVICE_STATE}
    expect: {withheld: true}
    control: *phone

  - name: WifiManager.getConnectionInfo() names no access point at target 29 with coarse location
    call: android.net.wifi.WifiInfo#getBSSID()
    probe: ConnectedAccessPoint
    needs: [android.hardware.wifi, wifi-network]
    app: {granted: [ACCESS_WIFI_STATE, ACCESS_COARSE_LOCATION]}
    expect: {withheld: true, beforeCall: true}
    control: {granted: [ACCESS_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]}

  - name: WifiP2pManager.discoverPeers() is withheld even at target 28 with coarse location
    call: android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)
    needs: [android.hardware.wifi.direct]
    app: {targetSdk: 28, granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]}
    expect: {withheld: true}
    control:
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]

  - name: BluetoothLeScanner.startScan() sends no result to a pending intent at target 29 with coarse location
    call: android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.app.PendingIntent)
    probe: ScanToIntent
    uses: [own-records]
    needs: [android.hardware.bluetooth_le, ble-beacon]
    app: &coarse {granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION]}
    expect: {withheld: true}
    control: &fine
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]

  # Batches take another path through the Bluetooth service: see docs/findings.md.
  - name: BluetoothLeScanner.startScan() delivers no batch at target 29 with coarse location
    call: android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
    probe: BatchedScan
    needs: [android.hardware.bluetooth_le, ble-beacon, ble-batching]
    app: *coarse
    expect: {withheld: true}
    control: *fine
  - name: TelephonyScanManager.requestNetworkScan() is documented, and absent from the SDK
    origin: compiled
    call: android.telephony.TelephonyScanManager#requestNetworkScan(int,android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback,java.lang.String)
    expect:
      absent: true

  - name: WifiAwareManager.attach() with an identity listener is withheld at target 29 with coarse location
    call: android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener,android.os.Handler)
    needs: [android.hardware.wifi.aware]
    app: &coarse-wifi {granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]}
    expect: {withheld: true}
    control: &fine-wifi
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]

  - name: WifiAwareSession.publish() is withheld at target 29 with coarse location
    call: android.net.wifi.aware.WifiAwareSession#publish(android.net.wifi.aware.PublishConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
    probe: AwarePublish
    needs: [android.hardware.wifi.aware]
    app: *coarse-wifi
    expect: {withheld: true}
    control: *fine-wifi

  - name: WifiAwareSession.subscribe() is withheld at target 29 with coarse location
    call: android.net.wifi.aware.WifiAwareSession#subscribe(android.net.wifi.aware.SubscribeConfig,android.net.wifi.aware.DiscoverySessionCallback,android.os.Handler)
    probe: AwareSubscribe
    needs: [android.hardware.wifi.aware]
    app: *coarse-wifi
    expect: {withheld: true}
    control: *fine-wifi

  - name: WifiRttManager.startRanging() is withheld at target 29 with coarse location
    call: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)
    probe: RangeAwarePeer
    needs: [android.hardware.wifi.rtt, android.hardware.wifi.aware, aware-ranging]
    app: *coarse-wifi
    expect: {withheld: true}
    control: *fine-wifi

  # By AOSP's source the service has no such exemption: see docs/findings.md.
  - name: WifiRttManager.startRanging() is allowed at target 28 with coarse location
    call: android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)
    probe: RangeAwarePeer
    needs: [android.hardware.wifi.rtt, android.hardware.wifi.aware, aware-ranging]
    app: {targetSdk: 28, granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION]}
    expect: {allowed: true}
    control: *fine-wifi
ontology:
  categories: [api, permission]
  entities:
    versions: [">=29", <=28]
    applications: [targetSdk>=29, targetSdk<=28]
    apis:
      - android.telephony.TelephonyManager#getCellLocation()
      - android.telephony.TelephonyManager#getAllCellInfo()
      - android.telephony.TelephonyManager#requestNetworkScan(android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback)
      - android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)
      - android.telephony.TelephonyManager#getAvailableNetworks()
      - android.telephony.TelephonyManager#getServiceState()
      - android.telephony.TelephonyScanManager#requestNetworkScan()
      - android.telephony.TelephonyScanManager$NetworkScanCallback#onResults(java.util.List)
      - android.telephony.PhoneStateListener#onCellLocationChanged(android.telephony.CellLocation)
      - android.telephony.PhoneStateListener#onCellInfoChanged(java.util.List)
      - android.telephony.PhoneStateListener#onServiceStateChanged(android.telephony.ServiceState)
      - android.net.wifi.WifiManager#startScan()
      - android.net.wifi.WifiManager#getScanResults()
      - android.net.wifi.WifiManager#getConnectionInfo()
      - android.net.wifi.WifiManager#getConfiguredNetworks()
      - android.bluetooth.BluetoothAdapter#startDiscovery()
      - android.bluetooth.BluetoothAdapter#startLeScan(android.bluetooth.BluetoothAdapter$LeScanCallback)
      - android.bluetooth.BluetoothAdapter#startLeScan(java.util.UUID[],android.bluetooth.BluetoothAdapter$LeScanCallback)
      - android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
      - android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
      - android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.app.PendingIntent)
    permissions:
      - name: ACCESS_FINE_LOCATION
        polarity: required
      - name: ACCESS_COARSE_LOCATION
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: api-permission
      payload:
        apis:
          - android.telephony.TelephonyManager#getCellLocation()
          - android.telephony.TelephonyManager#getAllCellInfo()
          - android.telephony.TelephonyManager#requestNetworkScan(android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback)
          - android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)
          - android.telephony.TelephonyManager#getAvailableNetworks()
          - android.telephony.TelephonyManager#getServiceState()
          - android.telephony.TelephonyScanManager#requestNetworkScan()
          - android.telephony.TelephonyScanManager$NetworkScanCallback#onResults(java.util.List)
          - android.telephony.PhoneStateListener#onCellLocationChanged(android.telephony.CellLocation)
          - android.telephony.PhoneStateListener#onCellInfoChanged(java.util.List)
          - android.telephony.PhoneStateListener#onServiceStateChanged(android.telephony.ServiceState)
          - android.net.wifi.WifiManager#startScan()
          - android.net.wifi.WifiManager#getScanResults()
          - android.net.wifi.WifiManager#getConnectionInfo()
          - android.net.wifi.WifiManager#getConfiguredNetworks()
          - android.bluetooth.BluetoothAdapter#startDiscovery()
          - android.bluetooth.BluetoothAdapter#startLeScan(android.bluetooth.BluetoothAdapter$LeScanCallback)
          - android.bluetooth.BluetoothAdapter#startLeScan(java.util.UUID[],android.bluetooth.BluetoothAdapter$LeScanCallback)
          - android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
          - android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
          - android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.app.PendingIntent)
        minTargetSdk: 29
      validation:
        requires: [ACCESS_FINE_LOCATION]
    - kind: api-permission
      payload:
        apis:
          - android.telephony.TelephonyManager#getCellLocation()
          - android.telephony.TelephonyManager#getAllCellInfo()
          - android.telephony.TelephonyManager#requestNetworkScan(android.telephony.NetworkScanRequest,java.util.concurrent.Executor,android.telephony.TelephonyScanManager$NetworkScanCallback)
          - android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)
          - android.telephony.TelephonyManager#getAvailableNetworks()
          - android.telephony.TelephonyManager#getServiceState()
          - android.telephony.TelephonyScanManager#requestNetworkScan()
          - android.telephony.TelephonyScanManager$NetworkScanCallback#onResults(java.util.List)
          - android.telephony.PhoneStateListener#onCellLocationChanged(android.telephony.CellLocation)
          - android.telephony.PhoneStateListener#onCellInfoChanged(java.util.List)
          - android.telephony.PhoneStateListener#onServiceStateChanged(android.telephony.ServiceState)
          - android.net.wifi.WifiManager#startScan()
          - android.net.wifi.WifiManager#getScanResults()
          - android.net.wifi.WifiManager#getConnectionInfo()
          - android.net.wifi.WifiManager#getConfiguredNetworks()
          - android.bluetooth.BluetoothAdapter#startDiscovery()
          - android.bluetooth.BluetoothAdapter#startLeScan(android.bluetooth.BluetoothAdapter$LeScanCallback)
          - android.bluetooth.BluetoothAdapter#startLeScan(java.util.UUID[],android.bluetooth.BluetoothAdapter$LeScanCallback)
          - android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
          - android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.bluetooth.le.ScanCallback)
          - android.bluetooth.le.BluetoothLeScanner#startScan(java.util.List,android.bluetooth.le.ScanSettings,android.app.PendingIntent)
        maxTargetSdk: 28
      validation:
        requires: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
      aside: true
  compiled:
    format: 1
    section: 3b76d357@a6aa12ec
    parts: db9f1b13:8cc46a36 26ed6d9c:f0ec61b0 7a069702:e9680669 6fad4a83:835860c0 04ea9e9d:f2a542b2 c6dae7fc:ee8ff6dc 2eea8160:dcf2ea6d a18361a7:2675942f 68c5cc99:29efa0ad 3530ab65:52a2b5e5 ba0980a3:fd37a877 65cc3371:b1ff50c6 d8e4fbf0:f0432e81 56a8eb87:c110d817 227deb43:a2fa33ed ad9596db:d26b2598 287f8b1b:c29b3841 e85cf27d:91aee96a ef1d6d99:1812dff6 13a0d30b:17e90b94 2952271b:90ad2680 091fdd58:515f7f60 560eabeb:6cb8b806 0b3e9782:7affe2d1 96481050:87e58d2a 92c1be6a:64ccdd46 985c3331:303b34c4 d2ee8b06:47647e57 caf81f8e:2ff31a2a 1e965744:d249040f d072d28b:ec02c819 b194e8a0:1ae3aa97 69c15cf0:ffb49924 d4b672cb:80d3e771 ba71ef2f:dc6073f5 9c99f658:0b746df6 49a048b5:8d544b7b d5c207c6:410b58cc 5dd8576f:6884d932 eeedf0d8:92423fc3 62b912b9:58c847e8 25474bc4:17d0dfd9 4b8993a3:f40c5f4f 22f78509:5cfaae60 7f4bd7ff:a014beb4 221c84e4:ec311aba 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

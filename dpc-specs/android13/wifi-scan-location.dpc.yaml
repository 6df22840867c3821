# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Wi-Fi scans still need the precise location
release: 13
source:
  url: https://developer.android.com/develop/connectivity/wifi/wifi-permissions
  digest: sha256:4034f1a3ee21fb1901d6b5a1d41596d8ecb42c4d478023f731a4156a7460ec88
cases:
  - name: WifiManager.getScanResults() is withheld at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#getScanResults()
    app:
      targetSdk: 33
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      withheld: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.wifi, wifi-network]
  - name: WifiManager.startScan() is withheld at target 33 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#startScan()
    app:
      targetSdk: 33
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      withheld: true
    control:
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    needs: [android.hardware.wifi]
ontology:
  categories: [api, permission]
  entities:
    versions: [">=33"]
    applications: [targetSdk>=33]
    apis:
      - android.net.wifi.WifiManager#getScanResults()
      - android.net.wifi.WifiManager#startScan()
    permissions:
      - name: ACCESS_FINE_LOCATION
        polarity: required
      - name: NEARBY_WIFI_DEVICES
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
          - android.net.wifi.WifiManager#getScanResults()
          - android.net.wifi.WifiManager#startScan()
      validation:
        requires: [ACCESS_FINE_LOCATION]
  compiled:
    format: 1
    section: 7e445d15@9a3f38f8
    parts: db9f1b13:a460e3c0 26ed6d9c:ec593edf 6fad4a83:dd517b41 3f476293:14876bd6 50be7162:c64a5663 62b912b9:58c847e8 25474bc4:2209db10 4b8993a3:7fe6a9e8 22f78509:2c905caa 7f4bd7ff:02a59eda 221c84e4:eda8f0e2 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

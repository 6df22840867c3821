# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Restrictions on direct access to configured Wi-Fi networks
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: configure-wifi
  digest: sha256:d91d7d16779a70b88a28729eb3a9230b434dd88cb2ba4cced71208dcdab5093c
cases:
  - name: WifiManager.getConfiguredNetworks() returns empty at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION
    origin: compiled
    call: android.net.wifi.WifiManager#getConfiguredNetworks()
    app:
      targetSdk: 29
      granted:
        - ACCESS_WIFI_STATE
        - CHANGE_WIFI_STATE
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
    expect:
      returns: empty
    control:
      targetSdk: 28
    needs: [android.hardware.wifi, wifi-network]
  - name: WifiManager.addNetwork(WifiConfiguration) returns -1 at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#addNetwork(android.net.wifi.WifiConfiguration)
    probe: AddOwnNetwork
    app:
      targetSdk: 29
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      returns: -1
    control:
      targetSdk: 28
    needs: [android.hardware.wifi]
  # Any build refuses to change a network that is not there, and target 29 cannot add one. So the
  # app adds its own at target 28, and is then updated.
  - name: WifiManager.updateNetwork(WifiConfiguration) returns -1 at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#updateNetwork(android.net.wifi.WifiConfiguration)
    probe: UpdateOwnNetwork
    app: &updated
      targetSdk: 28
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
      before: &to-29
        - &add
          call: android.net.wifi.WifiManager#addNetwork(android.net.wifi.WifiConfiguration)
          probe: AddOwnNetwork
          save: network
        - update: { targetSdk: 29 }
      takes: { netId: network }
    expect:
      returns: -1
    control: &not-raised
      before: [*add, { update: { targetSdk: 28 } }]
    needs: [android.hardware.wifi]
  - name: WifiManager.removeNetwork(int) returns false at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#removeNetwork(int)
    app: *updated
    expect:
      returns: false
    control: *not-raised
    needs: [android.hardware.wifi]
  - name: WifiManager.reassociate() returns false at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#reassociate()
    app:
      targetSdk: 29
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      returns: false
    control:
      targetSdk: 28
    needs: [android.hardware.wifi, spare-wifi]
  - name: WifiManager.enableNetwork(int, boolean) returns false at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#enableNetwork(int,boolean)
    app:
      targetSdk: 28
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
      before: *to-29
      takes: { netId: network }
      args: { attemptConnect: false }
    expect:
      returns: false
    control: *not-raised
    needs: [android.hardware.wifi]
  - name: WifiManager.disableNetwork(int) returns false at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#disableNetwork(int)
    app: *updated
    expect:
      returns: false
    control: *not-raised
    needs: [android.hardware.wifi]
  - name: WifiManager.reconnect() returns false at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#reconnect()
    app:
      targetSdk: 29
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      returns: false
    control:
      targetSdk: 28
    needs: [android.hardware.wifi, spare-wifi]
  - name: WifiManager.disconnect() returns false at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#disconnect()
    app:
      targetSdk: 29
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
    expect:
      returns: false
    control:
      targetSdk: 28
    needs: [android.hardware.wifi, spare-wifi]
ontology:
  categories: [api]
  entities:
    versions: [">=29"]
    applications: [system, device-owner, profile-owner, targetSdk>=29, carrier]
    apis:
      - android.net.wifi.WifiManager#getConfiguredNetworks()
      - android.net.wifi.WifiManager#addNetwork(android.net.wifi.WifiConfiguration)
      - android.net.wifi.WifiManager#updateNetwork(android.net.wifi.WifiConfiguration)
      - android.net.wifi.WifiManager#removeNetwork(int)
      - android.net.wifi.WifiManager#reassociate()
      - android.net.wifi.WifiManager#enableNetwork(int,boolean)
      - android.net.wifi.WifiManager#disableNetwork(int)
      - android.net.wifi.WifiManager#reconnect()
      - android.net.wifi.WifiManager#disconnect()
      - android.net.wifi.WifiManager#addNetworkSuggestions(java.util.List)
      - android.net.wifi.WifiManager#removeNetworkSuggestions(java.util.List)
    permissions: []
    attributes: []
    exceptions: []
    returns: [empty list, "-1", "false"]
    figures: []
    effects: []
  relationships:
    - kind: api-return
      payload:
        apis: [android.net.wifi.WifiManager#getConfiguredNetworks()]
        minTargetSdk: 29
      validation:
        returns: [empty list]
    - kind: api-return
      payload:
        apis:
          - android.net.wifi.WifiManager#addNetwork(android.net.wifi.WifiConfiguration)
          - android.net.wifi.WifiManager#updateNetwork(android.net.wifi.WifiConfiguration)
        minTargetSdk: 29
      validation:
        returns: ["-1"]
    - kind: api-return
      payload:
        apis:
          - android.net.wifi.WifiManager#removeNetwork(int)
          - android.net.wifi.WifiManager#reassociate()
          - android.net.wifi.WifiManager#enableNetwork(int,boolean)
          - android.net.wifi.WifiManager#disableNetwork(int)
          - android.net.wifi.WifiManager#reconnect()
          - android.net.wifi.WifiManager#disconnect()
        minTargetSdk: 29
      validation:
        returns: ["false"]
    - kind: api-permission
      payload:
        apis:
          - android.net.wifi.WifiManager#addNetworkSuggestions(java.util.List)
          - android.net.wifi.WifiManager#removeNetworkSuggestions(java.util.List)
        unread: true
      validation:
        waives: []
  compiled:
    format: 1
    section: f93dc6a5@a6aa12ec
    parts: db9f1b13:42650225 26ed6d9c:f0ec61b0 7a069702:37039250 6fad4a83:e48f4d1b 6b8d9733:6d78013b 3c425e33:ca7e3cee c51aa06b:c03db9c4 1c99e07a:a331d145 801546f8:809414a2 f661a4eb:9ca64d03 02f0ccb1:6418cefe 86dedb00:e99934a7 823cbbd0:f91975b6 62b912b9:69a641e9 25474bc4:09b5cb65 4b8993a3:359d027e 22f78509:cf627d9b 7f4bd7ff:9883f1ef 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:1f7a4b9e ca42d0d5:4f53cda1 1ed433e2:4f53cda1

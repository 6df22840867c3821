# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A profile's connection state needs BLUETOOTH_CONNECT
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:3f30c3b4a1e41180a3873187b3f3bd084388c4aa583fb2646d3c6ba52f0fd9f2
# "Disconnected" is 0, which tells the control nothing, so a headset must be connected.
cases:
  - name: BluetoothAdapter.getProfileConnectionState(int) is withheld at target 34 with BLUETOOTH, BLUETOOTH_ADMIN
    origin: compiled
    call: android.bluetooth.BluetoothAdapter#getProfileConnectionState(int)
    app:
      args: {profile: android.bluetooth.BluetoothProfile#HEADSET}
      targetSdk: 34
      granted: [BLUETOOTH, BLUETOOTH_ADMIN]
    expect:
      withheld: true
    control:
      granted: [BLUETOOTH, BLUETOOTH_ADMIN, BLUETOOTH_CONNECT]
    needs: [android.hardware.bluetooth, bluetooth-headset]
ontology:
  categories: [api, permission]
  entities:
    versions: ["34", ">=34"]
    applications: [targetSdk>=34]
    apis:
      - android.bluetooth.BluetoothAdapter#getProfileConnectionState(int)
    permissions:
      - name: BLUETOOTH_CONNECT
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: api-permission
      payload:
        apis:
          - android.bluetooth.BluetoothAdapter#getProfileConnectionState(int)
        minTargetSdk: 34
      validation:
        requires: [BLUETOOTH_CONNECT]
    - kind: application-permission
      payload:
        minTargetSdk: 34
      validation:
        requires: [BLUETOOTH_CONNECT]
  compiled:
    format: 1
    section: d27c53f2@ba59ca8a
    parts: db9f1b13:19a4a759 26ed6d9c:5f4e3984 6fad4a83:2dad2c21 5df38b92:d8b47b75 62b912b9:58c847e8 25474bc4:7fb63ddd 4b8993a3:71038b5b 22f78509:1ad1df04 7f4bd7ff:ea1f15b3 221c84e4:9ab6e94b 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

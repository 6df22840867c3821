# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Bluetooth permissions
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:a88da4ee0aaab0eace01b8440e35bd836ad1d04f2243cac1c019d1ee3d6be545
cases:
  - name: BLUETOOTH_SCAN is not granted at install
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app: { declared: [BLUETOOTH_SCAN], args: { permission: android.permission.BLUETOOTH_SCAN } }
    expect: { returns: -1 }
    control: { granted: [BLUETOOTH_SCAN] }

  - name: BLUETOOTH_CONNECT is not granted at install
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app: { declared: [BLUETOOTH_CONNECT], args: { permission: android.permission.BLUETOOTH_CONNECT } }
    expect: { returns: -1 }
    control: { granted: [BLUETOOTH_CONNECT] }

  - name: BLUETOOTH_ADVERTISE is not granted at install
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      declared: [BLUETOOTH_ADVERTISE]
      args: { permission: android.permission.BLUETOOTH_ADVERTISE }
    expect: { returns: -1 }
    control: { granted: [BLUETOOTH_ADVERTISE] }

  - name: the old permission does not list paired devices from target 31
    call: android.bluetooth.BluetoothAdapter#getBondedDevices()
    needs: [android.hardware.bluetooth, paired-device]
    app: { granted: [BLUETOOTH] }
    expect: { withheld: true }
    control: { granted: [BLUETOOTH_CONNECT] }

  - name: an older target lists them with the old permission
    call: android.bluetooth.BluetoothAdapter#getBondedDevices()
    needs: [android.hardware.bluetooth, paired-device]
    app: { targetSdk: 30, granted: [BLUETOOTH] }
    expect: { allowed: true }

  - name: the location alone finds no device from target 31
    call: android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
    needs: [android.hardware.bluetooth_le, ble-beacon]
    app: { granted: [BLUETOOTH, BLUETOOTH_ADMIN, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { withheld: true }
    control: { granted: [BLUETOOTH_SCAN, ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }

  - name: a scan needs the location unless the app disavows it
    call: android.bluetooth.le.BluetoothLeScanner#startScan(android.bluetooth.le.ScanCallback)
    needs: [android.hardware.bluetooth_le, ble-beacon]
    app: { granted: [BLUETOOTH_SCAN] }
    expect: { withheld: true }
    control:
      manifest:
        permissions:
          BLUETOOTH_SCAN: { android:usesPermissionFlags: neverForLocation }

  - name: advertising needs a permission of its own
    call: android.bluetooth.le.BluetoothLeAdvertiser#startAdvertising(android.bluetooth.le.AdvertiseSettings,android.bluetooth.le.AdvertiseData,android.bluetooth.le.AdvertiseCallback)
    needs: [android.hardware.bluetooth_le]
    app: { granted: [BLUETOOTH, BLUETOOTH_ADMIN] }
    expect: { withheld: true }
    control: { granted: [BLUETOOTH_ADVERTISE] }
ontology:
  categories: [permission]
  entities:
    versions: ["31", ">=31"]
    applications: [targetSdk>=31]
    apis: []
    permissions:
      - name: BLUETOOTH_SCAN
        polarity: required
      - name: BLUETOOTH_ADVERTISE
        polarity: required
      - name: BLUETOOTH_CONNECT
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 31
      validation:
        requires: [BLUETOOTH_SCAN]
    - kind: application-permission
      payload:
        minTargetSdk: 31
      validation:
        requires: [BLUETOOTH_ADVERTISE]
    - kind: application-permission
      payload:
        minTargetSdk: 31
      validation:
        requires: [BLUETOOTH_CONNECT]
  compiled:
    format: 1
    section: 3ad4d446@c5b76cbf
    parts: db9f1b13:8f9fdbea 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:6cc068b4 62b912b9:f3eceef7 25474bc4:d30dbdd0 4b8993a3:ca730500 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:622d700a 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

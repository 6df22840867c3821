# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Restriction on enabling and disabling Wi-Fi
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: enable-disable-wifi
  digest: sha256:ce27d8868e39c21e3e719217207eb48041a9e95c99860466e4fee7311d23b76f
cases:
  - name: WifiManager.setWifiEnabled(boolean) returns false at target 29 with ACCESS_WIFI_STATE, CHANGE_WIFI_STATE
    origin: compiled
    call: android.net.wifi.WifiManager#setWifiEnabled(boolean)
    app:
      targetSdk: 29
      granted: [ACCESS_WIFI_STATE, CHANGE_WIFI_STATE]
      args: {enabled: true}
    expect:
      returns: false
    control:
      targetSdk: 28
    needs: [android.hardware.wifi]
ontology:
  categories: [api]
  entities:
    versions: [">=29"]
    applications: [targetSdk>=29]
    apis: [android.net.wifi.WifiManager#setWifiEnabled(boolean)]
    permissions: []
    attributes: []
    exceptions: []
    returns: ["false"]
    figures: []
    effects: []
  relationships:
    - kind: api-return
      payload:
        apis: [android.net.wifi.WifiManager#setWifiEnabled(boolean)]
        minTargetSdk: 29
      validation:
        returns: ["false"]
  compiled:
    format: 1
    section: 59e00c04@a6aa12ec
    parts: db9f1b13:02faa5f8 26ed6d9c:f0ec61b0 7a069702:8d9fd8a2 6fad4a83:25b0c393 303d15f2:a1a9db52 62b912b9:69a641e9 25474bc4:f96c76de 4b8993a3:359d027e 22f78509:25f85bd7 7f4bd7ff:07a89721 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:0496d069 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Mac address
release: 11
# The promise goes on, but from Android 13 the control gets only a placeholder, so nothing is proved.
until: 12
source:
  url: https://developer.android.com/about/versions/11/privacy/mac-address
  digest: sha256:df99d2d8e8abf66d4f4ae72cdcef56f7857283aad68650290a7e1c8940d19651
cases:
  - name: the Wi-Fi interface's address is withheld from target 30
    call: java.net.NetworkInterface#getHardwareAddress()
    probe: WifiInterfaceAddress
    needs: [android.hardware.wifi, wifi-network]
    app: { targetSdk: 30, granted: [INTERNET] }
    expect: { withheld: true, beforeCall: true }
    control: { targetSdk: 29 }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30"]
    applications: [targetSdk>=30]
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 8f84310e@554134f6@top
    parts: db9f1b13:ca5d008f 0ccaa2e8:56bce828 26ed6d9c:5d528c0f 6fad4a83:d49ee7d0 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

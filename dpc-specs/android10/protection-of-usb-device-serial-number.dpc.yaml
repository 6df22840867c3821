# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Protection of USB device serial number
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: usb-serial
  digest: sha256:cca3bdef50b67451484d296a715d0b30915aa3b24f1f80b5ff8bbc62c4f461fb
cases:
  - name: a device's serial is withheld until the user grants access
    call: android.hardware.usb.UsbDevice#getSerialNumber()
    probe: DeviceSerial
    app: { targetSdk: 29 }
    seed: usb-serial
    expect: { withheld: true }
    control: { targetSdk: 28 }

  - name: an accessory's serial is withheld until the user grants access
    call: android.hardware.usb.UsbAccessory#getSerial()
    probe: AccessorySerial
    needs: [android.hardware.usb.accessory, usb-accessory]
    app: { targetSdk: 29 }
    expect: { withheld: true }
    control: { targetSdk: 28 }
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=29"]
    applications: [targetSdk>=29]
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
    section: 1ab3eb3d@a6aa12ec
    parts: db9f1b13:d0c3c386 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:c85acfdd 6fad4a83:ac16002e 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:359d027e 22f78509:25f85bd7 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

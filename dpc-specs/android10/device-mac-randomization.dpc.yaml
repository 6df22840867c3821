dpc: 1
title: A device joins Wi-Fi networks under a random MAC address
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: randomized-mac-addresses
# wifi-network: the device is connected to a network that was saved with the default settings.
cases:
  - name: the address in use is not the factory's
    call: android.net.wifi.WifiInfo#getMacAddress()
    probe: ConnectedMacAddress
    needs: [android.hardware.wifi, wifi-network]
    app: { granted: [ACCESS_WIFI_STATE, ACCESS_FINE_LOCATION, LOCAL_MAC_ADDRESS] }
    seed: factory-mac
    expect: { replaced: true }

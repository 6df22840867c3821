# What the compiler and the synthesizer know of particular APIs, beyond the API index. It says how to
# make a call work, and never what the call must do: that comes from a page.

# What a call needs around it. A rule applies if all its patterns match:
#   method      pkg.Class#name
#   parameter   "type name" of one of its parameters
#   demands     a permission that the page asks for
#   delivers    "returned TYPE", "listed TYPE", "scanned TYPE" or "reported TYPE" (by a callback)
# `needs` are system features and fixtures, `passes` is the value for the matching parameter, and
# `effect` is what a method without a result does.
calls:
  # Identifiers that only one kind of modem has.
  - { method: '^android\.telephony\..*#.*(Imei|Gsm)', needs: [android.hardware.telephony.gsm] }
  - { method: '^android\.telephony\..*#.*(Meid|Cdma)', needs: [android.hardware.telephony.cdma] }
  # The host has a SIM's records, but no cell and no phone account.
  - {
      method: '^android\.telephony\.',
      demands: _LOCATION$,
      needs: &sim [android.hardware.telephony, sim],
    }
  - { parameter: '\.PhoneAccountHandle ', needs: *sim }
  # What must be near the device.
  - {
      delivers: ' android\.net\.wifi\.(ScanResult|WifiConfiguration|WifiInfo)$',
      needs: [wifi-network],
    }
  - { delivers: ' android\.net\.wifi\.p2p\.WifiP2pGroup$', needs: [wifi-direct-group] }
  - { delivers: ' android\.net\.wifi\.p2p\.WifiP2pDeviceList$', needs: [wifi-direct-peer] }
  - {
      delivers: '^scanned android\.bluetooth\.(le\.ScanResult|BluetoothDevice)$',
      needs: [ble-beacon],
    }
  - { delivers: '^listed android\.bluetooth\.BluetoothDevice$', needs: [paired-device] }
  # A control makes its call in earnest, and must not take the device off its network.
  - method: '^android\.(net\.wifi|bluetooth|nfc)\..*#set\w*Enabled$'
    parameter: '^boolean '
    passes: true
  - method: '^android\.net\.wifi\.[A-Z]\w*#(add|update|remove|enable|disable|set(?!\w*Enabled$)|(re|dis)?(connect|associate))'
    needs: [spare-wifi]
  # A profile with no connection gives 0, which tells a control nothing.
  - method: '^android\.bluetooth\.'
    parameter: ' profile$'
    passes: android.bluetooth.BluetoothProfile#HEADSET
    needs: [bluetooth-headset]
  - { method: 'Alarm\w*#set(?!Time)', effect: alarm }
  - { method: 'Notification\w*#notify', effect: notification }
  - { method: '#send\w*Broadcast', effect: broadcast }
  - { method: '#startActivit', effect: activity }
  - { method: '#startForeground', effect: foreground-service }
  - { method: '#set\w*Clip$', effect: clipboard }
  - { method: '#kill\w*Process', effect: kill }

# The packages whose every call needs a radio, and so its feature and its install-time permissions.
radios: '^android\.(?:net\.)?((wifi|bluetooth|nfc)(?:\.[a-z]\w*)?)\.[A-Z]'
# Packages whose feature has another name.
features: { wifi.p2p: wifi.direct }

otherApp:
  # The calls for which the planted data is the other app's.
  plantedFor: 'ClipboardManager#(getPrimaryClip|getText)$'
  # Look-ups that give only what an app may see, and how their first parameter asks for the other app's.
  lookUps: '^android\.content\.pm\.PackageManager#'
  items:
    - { parameter: ^packageName$, suffix: '' }
    - { parameter: ^perm(ission)?Name$, suffix: .PERMISSION }
    - { parameter: '^(permissionG|g)roup(Name)?$', suffix: .GROUP }

permissions:
  # The privileged permission that does what an ordinary one no longer does.
  stronger:
    READ_PHONE_STATE: READ_PRIVILEGED_PHONE_STATE
    KILL_BACKGROUND_PROCESSES: KILL_ALL_BACKGROUND_PROCESSES
  # Android grants the first only together with the second.
  comesWith:
    ACCESS_FINE_LOCATION: ACCESS_COARSE_LOCATION

synthesizer:
  # Where a class offers a choice, the constant that goes with the rig's seeds, by parameter name.
  constants:
    provider: [GPS_PROVIDER]
    type: [RTC_WAKEUP]
    importance: [IMPORTANCE_DEFAULT]
  # Getters that give the ordinary instance of their type, though their names seem to narrow it.
  plainGetters: [getLastKnownLocation]

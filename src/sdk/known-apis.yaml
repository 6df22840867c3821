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
  # An app that holds it is a privileged app.
  privileged: READ_PRIVILEGED_PHONE_STATE
  # The call that tells an app whether it holds one, and its answer if not.
  check: { call: android.content.Context#checkSelfPermission(java.lang.String), denied: -1 }
  # Classes whose constants are the permissions of modules.
  classes: [android.health.connect.HealthPermissions]

synthesizer:
  # Where a class offers a choice, the constant that goes with the rig's seeds, by parameter name.
  constants:
    provider: [GPS_PROVIDER]
    type: [RTC_WAKEUP]
    importance: [IMPORTANCE_DEFAULT]
  # Getters that give the ordinary instance of their type, though their names seem to narrow it.
  plainGetters: [getLastKnownLocation]

# The parts of Android by which a section is taken for a privacy change, or left.
words:
  personalData:
    - (?<!(?:file|storage|memory|same|new|this|that|a|any) )locations?
    - (?<=access (?:to )?the )microphone
    - (?:camera|microphone) (?:apps|access)
    - clipboard|contacts|user accounts|call logs?|phone numbers?|SMS messages
    - MAC address(?:es)?|serial number|installed apps|usage (?:data|stats)
    - screenshots?|screen (?:contents?|recording|sharing|capture|projection)
    - (?:photo|contacts?) picker|data (?:safety|sharing)
  securityAlone:
    - cryptograph\w+|ciphers?|TLS|SSL|signature scheme|keystore|encrypt\w+
    - syscalls?|allocator

# Pages often name an activity and no method. For `--stage` and `--draft`, these are the ordinary calls
# for each activity whose seed or effect a target can see.
#   words      what a page calls it, in dictionary forms
#   app        an app that may make the calls in every release. Permissions that one lacks are left out
#   settings   what such an app states, by the words for it, and the same app without that
#   kinds      constants that a page may choose from. $KIND is the rest of one's name, and $kind the
#              same in camel case
activities:
  - words: '\bclipboard\b'
    calls: [android.content.ClipboardManager#getPrimaryClip()]
  - words: '\b(access|get|read|receive|request|retrieve) ([a-z]+ ){0,3}location\b(?! permission)|\blocation (access|information|data|update)\b'
    calls: [android.location.LocationManager#getLastKnownLocation(java.lang.String)]
    app: { granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
  - words: '\b(start|launch)\w* (an? |the |its |their |new )*activity\b|\bactivity (start|launch)'
    calls: [android.content.Context#startActivity(android.content.Intent)]
  - words: '\bexact alarm'
    calls:
      - android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)
  - words: '\b(send|post|show|for)\w* ([a-z]+ )?notification\b|\bnotification (permission|be (\w+ )?(send|sent|post|show))'
    calls: ['android.app.NotificationManager#notify(int,android.app.Notification)']
    app: { granted: [POST_NOTIFICATIONS] }
  - words: '\binstall\w* (app|package)\b|\b(app|package)( that be)? install\w* on\b|\b(package|app) visibility'
    calls:
      - android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
      - android.content.pm.PackageManager#getInstalledPackages(int)
    seed: package
  - words: '\bpending ?intent'
    calls:
      - android.app.PendingIntent#getBroadcast(android.content.Context,int,android.content.Intent,int)
    app: { args: { flags: android.app.PendingIntent#FLAG_IMMUTABLE } }
    settings: [{ words: mutab|flag, without: { args: { flags: 0 } } }]
  - words: '\bregist\w+ ([a-z]+ ){0,2}receiver'
    calls:
      - android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,int)
    seed: broadcast
    app: { args: { flags: android.content.Context#RECEIVER_EXPORTED } }
    settings: [{ words: export|flag, without: { args: { flags: 0 } } }]
  - words: '\bforeground service'
    calls:
      - android.app.Service#startForeground(int,android.app.Notification)
    effect: foreground-service
    kinds: { constants: android.content.pm.ServiceInfo#FOREGROUND_SERVICE_TYPE_, usual: DATA_SYNC }
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_$KIND]
      manifest:
        components:
          - tag: service
            attributes:
              { android:name: dpc.probe.ProbeService, android:foregroundServiceType: $kind }
    settings: [{ words: '\btype\b(?! permission)', without: { manifest: {} } }]

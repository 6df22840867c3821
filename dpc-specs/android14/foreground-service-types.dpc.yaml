# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A foreground service needs a type, and the permissions of that type
release: 14
source:
  url: https://developer.android.com/about/versions/14/changes/fgs-types-required
  digest: sha256:574e19fccc06504c32e4d0b2fa58585120b3fa1fba07f1e3ed738dddc97f3ed9
cases:
  - name: a service without a type is refused
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_DATA_SYNC]
    expect: { throws: MissingForegroundServiceTypeException }
    effect: foreground-service
    control:
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: dataSync }

  - name: target 33 needs no type
    call: android.app.Service#startForeground(int,android.app.Notification)
    app: { targetSdk: 33, granted: [FOREGROUND_SERVICE] }
    expect: { allowed: true }
    effect: foreground-service

  - name: camera needs FOREGROUND_SERVICE_CAMERA
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, CAMERA]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: camera }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CAMERA, CAMERA]

  - name: camera needs a permission such as CAMERA too
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CAMERA]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: camera }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CAMERA, CAMERA]

  - name: connectedDevice needs FOREGROUND_SERVICE_CONNECTED_DEVICE
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, BLUETOOTH_CONNECT]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: connectedDevice }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CONNECTED_DEVICE, BLUETOOTH_CONNECT]

  - name: connectedDevice needs a permission such as BLUETOOTH_CONNECT too
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CONNECTED_DEVICE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: connectedDevice }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CONNECTED_DEVICE, BLUETOOTH_CONNECT]

  - name: dataSync needs FOREGROUND_SERVICE_DATA_SYNC
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: dataSync }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_DATA_SYNC]

  - name: health needs FOREGROUND_SERVICE_HEALTH
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, ACTIVITY_RECOGNITION]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: health }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_HEALTH, ACTIVITY_RECOGNITION]

  - name: health needs a permission such as ACTIVITY_RECOGNITION too
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_HEALTH]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: health }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_HEALTH, ACTIVITY_RECOGNITION]

  - name: location needs FOREGROUND_SERVICE_LOCATION
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, ACCESS_COARSE_LOCATION]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: location }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_LOCATION, ACCESS_COARSE_LOCATION]

  - name: location needs a permission such as ACCESS_COARSE_LOCATION too
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_LOCATION]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: location }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_LOCATION, ACCESS_COARSE_LOCATION]

  - name: mediaPlayback needs FOREGROUND_SERVICE_MEDIA_PLAYBACK
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: mediaPlayback }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MEDIA_PLAYBACK]

  - name: microphone needs FOREGROUND_SERVICE_MICROPHONE
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, RECORD_AUDIO]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: microphone }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MICROPHONE, RECORD_AUDIO]

  - name: microphone needs a permission such as RECORD_AUDIO too
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MICROPHONE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: microphone }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MICROPHONE, RECORD_AUDIO]

  - name: phoneCall needs FOREGROUND_SERVICE_PHONE_CALL
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, MANAGE_OWN_CALLS]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: phoneCall }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_PHONE_CALL, MANAGE_OWN_CALLS]

  - name: phoneCall needs a permission such as MANAGE_OWN_CALLS too
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_PHONE_CALL]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: phoneCall }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_PHONE_CALL, MANAGE_OWN_CALLS]

  - name: remoteMessaging needs FOREGROUND_SERVICE_REMOTE_MESSAGING
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: remoteMessaging }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_REMOTE_MESSAGING]

  - name: specialUse needs FOREGROUND_SERVICE_SPECIAL_USE
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: specialUse }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_SPECIAL_USE]

  # Only a started service may be a short one.
  - name: shortService needs no permission of its own
    call: android.content.Context#startForegroundService(android.content.Intent)
    app:
      granted: [FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: shortService }
    expect: { allowed: true }
    effect: foreground-service

  # The page names an exception that Android does not have: see docs/findings.md.
  - name: systemExempted is refused to an ordinary app
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_SYSTEM_EXEMPTED]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: systemExempted }
    expect: { throws: ForegroundServiceTypeNotAllowedException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_SYSTEM_EXEMPTED, USE_EXACT_ALARM]

  - name: a service of two types must qualify for both
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CAMERA, FOREGROUND_SERVICE_MICROPHONE, CAMERA]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: camera|microphone }
    expect: { throws: SecurityException }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_CAMERA, FOREGROUND_SERVICE_MICROPHONE, CAMERA, RECORD_AUDIO]
ontology:
  categories: [api]
  entities:
    versions: ["34"]
    applications: [targetSdk>=34]
    apis:
      - android.app.Service#startForeground(int,android.app.Notification)
      - androidx.core.app.ServiceCompat#startForeground(Service,int,Notification,int)
    permissions: []
    attributes: []
    exceptions:
      - java.lang.SecurityException
      - android.app.MissingForegroundServiceTypeException
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: api-effect
      payload:
        apis:
          - android.app.Service#startForeground(int,android.app.Notification)
        unread: true
      validation:
        throws: java.lang.SecurityException
      aside: true
  compiled:
    format: 1
    section: 9e46551b@a026ca8e
    parts: db9f1b13:efe2209f 0ccaa2e8:260bc9a1 26ed6d9c:660f5d36 6fad4a83:c33b3f8a 62b912b9:69a641e9 25474bc4:9d7de487 4b8993a3:d914fbe4 22f78509:1ad1df04 7f4bd7ff:c1a46b96 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:188c16b8 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

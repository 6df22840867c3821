# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Health permissions replace BODY_SENSORS
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-16
  digest: sha256:812f7c158ec5cb7b58054ecd45c78ff13d63980a027a1ab75418d249ef638478
cases:
  - name: BODY_SENSORS starts no health service from target 36
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_HEALTH, BODY_SENSORS]
      manifest:
        components:
          - tag: service
            attributes: {android:name: dpc.probe.ProbeService, android:foregroundServiceType: health}
    expect: {withheld: true}
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_HEALTH, android.permission.health.READ_HEART_RATE]

  - name: the permission for skin temperature starts one
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_HEALTH, android.permission.health.READ_SKIN_TEMPERATURE]
      manifest:
        components:
          - tag: service
            attributes: {android:name: dpc.probe.ProbeService, android:foregroundServiceType: health}
    expect: {allowed: true}
    effect: foreground-service

  - name: the permission for oxygen saturation starts one
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_HEALTH, android.permission.health.READ_OXYGEN_SATURATION]
      manifest:
        components:
          - tag: service
            attributes: {android:name: dpc.probe.ProbeService, android:foregroundServiceType: health}
    expect: {allowed: true}
    effect: foreground-service

  - name: no heart rate arrives in the background with the old permission
    call: android.hardware.SensorManager#registerListener(android.hardware.SensorEventListener,android.hardware.Sensor,int,android.os.Handler)
    # An app that was never in front is idle, and gets no sensor's events whatever it holds.
    app:
      granted: [android.permission.health.READ_HEART_RATE, BODY_SENSORS_BACKGROUND]
      before: [{leave: true}, {wait: 8}]
    expect: {withheld: true}
    control:
      granted: [android.permission.health.READ_HEART_RATE, android.permission.health.READ_HEALTH_DATA_IN_BACKGROUND]
    probe: HeartRate
    needs: [android.hardware.sensor.heartrate, wearer]

  - name: BODY_SENSORS gives no heart rate
    call: android.hardware.SensorManager#registerListener(android.hardware.SensorEventListener,android.hardware.Sensor,int,android.os.Handler)
    app: {granted: [BODY_SENSORS]}
    expect: {withheld: true, beforeCall: true}
    control: {granted: [android.permission.health.READ_HEART_RATE]}
    probe: HeartRate
    needs: [android.hardware.sensor.heartrate, wearer]
ontology:
  categories: [api, permission]
  entities:
    versions: [">=36", "36"]
    applications: [targetSdk>=36]
    apis:
      - androidx.wear.protolayout.expression.PlatformHealthSources#heartRateAccuracy()
      - androidx.wear.protolayout.expression.PlatformHealthSources#heartRateBpm()
      - androidx.health.services.client.data.DataType#HEART_RATE_BPM
      - android.hardware.Sensor#TYPE_HEART_RATE
    permissions:
      - name: BODY_SENSORS
        polarity: removed
      - name: BODY_SENSORS_BACKGROUND
        polarity: removed
      - name: READ_HEART_RATE
        polarity: required
      - name: READ_HEALTH_DATA_IN_BACKGROUND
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
          - androidx.wear.protolayout.expression.PlatformHealthSources#heartRateAccuracy()
          - androidx.wear.protolayout.expression.PlatformHealthSources#heartRateBpm()
        minTargetSdk: 36
        unread: true
      validation:
        requires: [READ_HEART_RATE]
        replaces: [BODY_SENSORS]
    - kind: api-permission
      payload:
        apis:
          - androidx.wear.protolayout.expression.PlatformHealthSources#heartRateAccuracy()
          - androidx.wear.protolayout.expression.PlatformHealthSources#heartRateBpm()
        minTargetSdk: 36
        unread: true
      validation:
        requires: [READ_HEALTH_DATA_IN_BACKGROUND]
        replaces: [BODY_SENSORS_BACKGROUND]
  compiled:
    format: 1
    section: 49f330e6@528df011
    parts: db9f1b13:ef9077c3 0ccaa2e8:4bdd2b48 26ed6d9c:7de539af 6fad4a83:e4208643 62b912b9:58c847e8 25474bc4:8ac3a821 4b8993a3:d6cb28cf 22f78509:98017b00 7f4bd7ff:ae0669e9 221c84e4:8134a8d4 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

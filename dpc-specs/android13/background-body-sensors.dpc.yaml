# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Body sensors need a second permission in the background
release: 13
until: 15
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-13
  anchor: body-sensors-background-permission
  digest: sha256:876682086363a3a194a0e57bc951fb9ea2ea7675f788a59533fa28b38a939555
# Android 16 replaces both permissions with Health Connect's.
cases:
  - name: no heart rate arrives in the background
    call: android.hardware.SensorManager#registerListener(android.hardware.SensorEventListener,android.hardware.Sensor,int,android.os.Handler)
    # An app that was never in front is idle, and gets no sensor's events whatever it holds. One that
    # has left is active for a minute, and counts as in front for the first five seconds.
    app: { granted: [BODY_SENSORS], before: [{ leave: true }, { wait: 8 }] }
    expect: { withheld: true }
    control: { granted: [BODY_SENSORS, BODY_SENSORS_BACKGROUND] }
    probe: HeartRate
    needs: [android.hardware.sensor.heartrate, wearer]

  - name: the foreground needs only BODY_SENSORS
    call: android.hardware.SensorManager#registerListener(android.hardware.SensorEventListener,android.hardware.Sensor,int,android.os.Handler)
    app: { granted: [BODY_SENSORS] }
    expect: { allowed: true }
    probe: HeartRate
    needs: [android.hardware.sensor.heartrate, wearer]
ontology:
  categories: [permission]
  entities:
    versions: ["33", "29"]
    applications: [targetSdk>=33]
    apis: []
    permissions:
      - name: BODY_SENSORS_BACKGROUND
        polarity: required
      - name: BODY_SENSORS
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 33
        unread: true
      validation:
        requires: [BODY_SENSORS_BACKGROUND]
    - kind: application-permission
      payload:
        minTargetSdk: 33
        unread: true
      validation:
        requires: [BODY_SENSORS]
  compiled:
    format: 1
    section: 4a908a94@081c2828
    parts: db9f1b13:3939c79d 0ccaa2e8:56bce828 26ed6d9c:21a5688e 6fad4a83:3ac09092 62b912b9:f3eceef7 25474bc4:4fa402bc 4b8993a3:5de0512b 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:a5b58534 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

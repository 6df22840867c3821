# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Physical activity recognition
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: physical-activity-recognition
  digest: sha256:906a4ed70420c7254e6549e6adf08402bc736e378adddcc5a2879c8692b5fd12
cases:
  - name: the permission is not granted at install
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      declared: [ACTIVITY_RECOGNITION]
      args: {permission: android.permission.ACTIVITY_RECOGNITION}
    expect: {returns: -1}
    control: {granted: [ACTIVITY_RECOGNITION]}

  - name: the step counter is silent without the permission
    call: android.hardware.SensorManager#registerListener(android.hardware.SensorEventListener,android.hardware.Sensor,int)
    probe: StepCounter
    uses: [own-records]
    needs: [android.hardware.sensor.stepcounter, walking]
    app: {requested: [ACTIVITY_RECOGNITION]}
    expect: {withheld: true}
    control: {granted: [ACTIVITY_RECOGNITION]}

  - name: the step detector is silent without the permission
    call: android.hardware.SensorManager#registerListener(android.hardware.SensorEventListener,android.hardware.Sensor,int)
    probe: StepDetector
    uses: [own-records]
    needs: [android.hardware.sensor.stepdetector, walking]
    app: {requested: [ACTIVITY_RECOGNITION]}
    expect: {withheld: true}
    control: {granted: [ACTIVITY_RECOGNITION]}
ontology:
  categories: [permission]
  entities:
    versions: ["29", <=28]
    applications: [targetSdk<=28, targetSdk>=29]
    apis: []
    permissions:
      - name: ACTIVITY_RECOGNITION
        polarity: required
      - name: com.google.android.gms.permission.ACTIVITY_RECOGNITION
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [withhold data]
  relationships:
    - kind: application-permission
      payload: {}
      validation:
        requires: [ACTIVITY_RECOGNITION]
  compiled:
    format: 1
    section: 1ae9e9fd@a6aa12ec
    parts: db9f1b13:ca280c9f 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:1ae9e9fd 6fad4a83:feba2117 62b912b9:f3eceef7 25474bc4:054f82fd 4b8993a3:44af746d 22f78509:1012eee3 7f4bd7ff:4f53cda1 221c84e4:e95f7342 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:8f1a48ef

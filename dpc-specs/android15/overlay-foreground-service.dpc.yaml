# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The overlay permission alone no longer starts a foreground service from the background
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-15
  digest: sha256:5093947f117c7969dce60b8c150ff59b2d46aa9008242a2bd38b827366fc4f8e
cases:
  - name: a start without a visible overlay is refused from target 35
    call: android.content.Context#startForegroundService(android.content.Intent)
    app:
      state: background
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_DATA_SYNC, SYSTEM_ALERT_WINDOW]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: dataSync }
    expect: { throws: ForegroundServiceStartNotAllowedException }
    effect: foreground-service
    control: { targetSdk: 34 }

  - name: a bound service cannot go to the foreground either
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      state: background
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_DATA_SYNC, SYSTEM_ALERT_WINDOW]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: dataSync }
    expect: { throws: ForegroundServiceStartNotAllowedException }
    effect: foreground-service
    control: { targetSdk: 34 }
ontology:
  categories: [permission]
  entities:
    versions: ["35"]
    applications: [targetSdk>=35]
    apis: []
    permissions:
      - name: SYSTEM_ALERT_WINDOW
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: a4de1af2@7e620329
    parts: db9f1b13:ce759ee0 0ccaa2e8:56bce828 26ed6d9c:2ae3a582 6fad4a83:a117ad65 62b912b9:f3eceef7 25474bc4:4f53cda1 4b8993a3:bfbbe667 22f78509:e8f1de37 7f4bd7ff:4f53cda1 221c84e4:898d571c 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

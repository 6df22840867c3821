# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: System alert window changes
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/permissions
  digest: sha256:e57a54fda8a17eb5951be2c423eaa10335d1d33b83359984ee6d34b908526e9c
cases:
  - name: an app of neither kind does not get the permission by asking
    call: android.provider.Settings#canDrawOverlays(android.content.Context)
    app: {declared: [SYSTEM_ALERT_WINDOW]}
    expect: {returns: false}
    control: {granted: [SYSTEM_ALERT_WINDOW]}

  - name: an app that screens calls gets it by asking
    call: android.provider.Settings#canDrawOverlays(android.content.Context)
    probe: AsCallScreener
    needs: [android.hardware.telephony, operator]
    app:
      declared: [SYSTEM_ALERT_WINDOW]
      manifest:
        components:
          - tag: service
            attributes:
              android:name: dpc.probe.ProbeService
              android:exported: true
              android:permission: android.permission.BIND_SCREENING_SERVICE
            children:
              - tag: intent-filter
                children: [{tag: action, attributes: {android:name: android.telecom.CallScreeningService}}]
    expect: {allowed: true}

  - name: an app that is capturing the screen gets it by asking
    call: android.provider.Settings#canDrawOverlays(android.content.Context)
    probe: WhileCapturing
    needs: [operator]
    app:
      declared: [SYSTEM_ALERT_WINDOW]
      granted: [FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes: {android:name: dpc.probe.ProbeService, android:foregroundServiceType: mediaProjection}
    expect: {allowed: true}
ontology:
  categories: [api, permission]
  entities:
    versions: ["30"]
    applications: []
    apis: [android.app.role.RoleManager#ROLE_CALL_SCREENING]
    permissions:
      - name: SYSTEM_ALERT_WINDOW
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [ignore request]
  relationships: []
  compiled:
    format: 1
    section: a0f3a16c@a85ad145
    lost: [links]
    parts: db9f1b13:ac8d8681 0ccaa2e8:56bce828 26ed6d9c:bf0d2eba 6fad4a83:58d2afb3 62b912b9:58c847e8 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:dafef796 221c84e4:898d571c 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:dc979b32

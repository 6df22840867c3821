# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A foreground service's notification needs the notification permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-13
  digest: sha256:a9d3caf51fef1aba44553db84af178a2ac8b8176359f7913dc234cdb2dc95f1c
cases:
  - name: the notification stays out of the drawer
    call: android.app.Service#startForeground(int,android.app.Notification)
    app: { granted: [FOREGROUND_SERVICE], requested: [POST_NOTIFICATIONS] }
    expect: { withheld: true }
    effect: notification
    control: { granted: [FOREGROUND_SERVICE, POST_NOTIFICATIONS] }
    probe: ImmediateNotice

  - name: the service runs all the same
    call: android.app.Service#startForeground(int,android.app.Notification)
    app: { granted: [FOREGROUND_SERVICE], requested: [POST_NOTIFICATIONS] }
    expect: { allowed: true }
    effect: foreground-service
    probe: ImmediateNotice
ontology:
  categories: [miscellaneous]
  entities:
    versions: []
    applications: [targetSdk>=33]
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
    section: e05153e1@081c2828
    parts: db9f1b13:c3168442 0ccaa2e8:56bce828 26ed6d9c:21a5688e 6fad4a83:864be7f0 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:4f53cda1 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Permissions changes for fullscreen intents
release: 10
source:
  url: https://developer.android.com/about/versions/10/behavior-changes-10
  digest: sha256:7c03d73bd807bd530f4f5e36aef0ae735919da0b38ab5e99e70b2d38c01fa619
# From Android 13 on, an app needs POST_NOTIFICATIONS to post anything. Earlier releases ignore it.
cases:
  - name: a notification loses its full-screen intent without the permission
    call: android.app.NotificationManager#notify(int,android.app.Notification)
    probe: FullScreenNotification
    app: {targetSdk: 29, granted: [POST_NOTIFICATIONS]}
    effect: full-screen-intent
    expect: {withheld: true}
    control: {granted: [POST_NOTIFICATIONS, USE_FULL_SCREEN_INTENT]}

  - name: an older target keeps it
    call: android.app.NotificationManager#notify(int,android.app.Notification)
    probe: FullScreenNotification
    app: {targetSdk: 28, granted: [POST_NOTIFICATIONS]}
    effect: full-screen-intent
    expect: {allowed: true}
ontology:
  categories: [permission]
  entities:
    versions: [">=29"]
    applications: [targetSdk>=29]
    apis: []
    permissions:
      - name: USE_FULL_SCREEN_INTENT
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [ignore request]
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 29
        unread: true
      validation:
        requires: [USE_FULL_SCREEN_INTENT]
  compiled:
    format: 1
    section: 40589217@916f4930
    parts: db9f1b13:cdcff92a 0ccaa2e8:56bce828 26ed6d9c:8cb1c11c 6fad4a83:9e1d1649 62b912b9:f3eceef7 25474bc4:750ed27e 4b8993a3:359d027e 22f78509:25f85bd7 7f4bd7ff:4f53cda1 221c84e4:de593b87 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:dc979b32

# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Notifications need a runtime permission
release: 13
source:
  url: https://developer.android.com/about/versions/13/behavior-changes-all
  digest: sha256:17177ab00f79517ac7e9a2e85ee27432f3545d0ece542ba3b4d124b6a12eee1f
cases:
  - name: nothing is posted when the permission is denied
    call: android.app.NotificationManager#notify(int,android.app.Notification)
    app: { targetSdk: 33, requested: [POST_NOTIFICATIONS] }
    expect: { withheld: true }
    effect: notification
    control: { granted: [POST_NOTIFICATIONS] }

  - name: nothing is posted under a tag when the permission is not declared
    call: android.app.NotificationManager#notify(java.lang.String,int,android.app.Notification)
    app: { targetSdk: 33 }
    expect: { withheld: true }
    effect: notification
    control: { granted: [POST_NOTIFICATIONS] }

  - name: an older target does not escape it
    call: android.app.NotificationManager#notify(int,android.app.Notification)
    app: { targetSdk: 32, requested: [POST_NOTIFICATIONS] }
    expect: { withheld: true }
    effect: notification
    control: { granted: [POST_NOTIFICATIONS] }

  - name: notifications are off in a new install
    call: android.app.NotificationManager#areNotificationsEnabled()
    app: { targetSdk: 33, declared: [POST_NOTIFICATIONS] }
    expect: { returns: false }
    control: { granted: [POST_NOTIFICATIONS] }

  - name: a media notification is exempt
    call: android.app.NotificationManager#notify(int,android.app.Notification)
    app: { targetSdk: 33, requested: [POST_NOTIFICATIONS] }
    expect: { allowed: true }
    effect: notification
    probe: MediaNotification
ontology:
  categories: [permission]
  entities:
    versions: ["33", ">=33"]
    applications: [targetSdk>=33]
    apis: []
    permissions:
      - name: POST_NOTIFICATIONS
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload: {}
      validation:
        requires: [POST_NOTIFICATIONS]
  compiled:
    format: 1
    section: 8680a86d@25654c79
    parts: db9f1b13:e02bb855 0ccaa2e8:56bce828 26ed6d9c:8dcf9ce9 6fad4a83:98aa3e42 62b912b9:f3eceef7 25474bc4:e486fad8 4b8993a3:9b744dbb 22f78509:2c905caa 7f4bd7ff:4f53cda1 221c84e4:bf059223 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

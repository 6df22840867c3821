# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: The user can turn full-screen intents off
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:66b4cc704ab69777e508c350e61de7b3ac603f6a6be0676667d07e0e08b031bb
cases:
  - name: the app is told that they are off
    call: android.app.NotificationManager#canUseFullScreenIntent()
    app: { requested: [USE_FULL_SCREEN_INTENT] }
    expect: { returns: false }
    control: { granted: [USE_FULL_SCREEN_INTENT] }

  - name: a notification loses its intent when they are off
    call: android.app.NotificationManager#notify(int,android.app.Notification)
    app: { granted: [POST_NOTIFICATIONS], requested: [USE_FULL_SCREEN_INTENT] }
    expect: { withheld: true }
    effect: full-screen-intent
    control: { granted: [POST_NOTIFICATIONS, USE_FULL_SCREEN_INTENT] }
    probe: FullScreenNotification

  - name: a notification loses its intent without the permission
    call: android.app.NotificationManager#notify(int,android.app.Notification)
    app: { granted: [POST_NOTIFICATIONS] }
    expect: { withheld: true }
    effect: full-screen-intent
    control: { granted: [POST_NOTIFICATIONS, USE_FULL_SCREEN_INTENT] }
    probe: FullScreenNotification
ontology:
  categories: [api, permission]
  entities:
    versions: ["30", ">=34", "34"]
    applications: [targetSdk>=34]
    apis:
      - android.app.Notification$Builder#setFullScreenIntent(android.app.PendingIntent,boolean)
      - android.app.NotificationManager#canUseFullScreenIntent()
    permissions:
      - name: USE_FULL_SCREEN_INTENT
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: b69e9e80@ba59ca8a
    parts: db9f1b13:20a21387 0ccaa2e8:8544cfb8 26ed6d9c:5f4e3984 6fad4a83:35fe95da 62b912b9:58c847e8 25474bc4:4f53cda1 4b8993a3:4b62a1b9 22f78509:1ad1df04 7f4bd7ff:57a49301 221c84e4:5853125a 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

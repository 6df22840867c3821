dpc: 1
title: Notifications need a runtime permission
release: 13
source:
  url: https://developer.android.com/develop/ui/views/notifications/notification-permission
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

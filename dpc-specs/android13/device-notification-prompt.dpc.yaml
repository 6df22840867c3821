dpc: 1
title: The user is asked before an app may post notifications
release: 13
source:
  url: https://developer.android.com/about/versions/13/changes/notification-permission
cases:
  - name: an app without the permission is prompted for
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskForNotifications
    app: { requested: [POST_NOTIFICATIONS] }
    expect: { prompts: [permission_allow_button, permission_deny_button] }
    control: { granted: [POST_NOTIFICATIONS] }

  - name: an app with the permission is not prompted for again
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskForNotifications
    app: { granted: [POST_NOTIFICATIONS] }
    expect: { prompts: false }
    control: { requested: [POST_NOTIFICATIONS] }

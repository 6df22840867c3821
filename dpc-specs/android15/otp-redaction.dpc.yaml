# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Untrusted notification listeners do not see one-time codes
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-all
  digest: sha256:0d0c021189831daba00f90a1f2905c130dcb7f659fe720607704855df559820d
cases:
  - name: an ordinary listener does not read a notification in which the assistant found a code
    call: android.service.notification.NotificationListenerService#getActiveNotifications()
    probe: ReadAsListener
    app:
      package: dpc.listener
      manifest:
        components:
          - tag: service
            attributes:
              android:name: dpc.probes.ReadAsListener$Listener
              android:exported: true
              android:permission: android.permission.BIND_NOTIFICATION_LISTENER_SERVICE
            children:
              - tag: intent-filter
                children:
                  - { tag: action, attributes: { android:name: android.service.notification.NotificationListenerService } }
      before:
        - by: settings
          call: android.app.NotificationManager#setNotificationListenerAccessGranted(android.content.ComponentName,boolean)
          uses: [hidden-api]
          args: { listener: dpc.listener/dpc.probes.ReadAsListener$Listener, granted: true }
        - by: settings
          call: android.app.NotificationManager#setNotificationAssistantAccessGranted(android.content.ComponentName,boolean)
          uses: [hidden-api]
          args: { assistant: dpc.other.assistant/dpc.probes.FlagAsAssistant$Assistant, granted: true }
        - by: bank
          call: android.app.NotificationManager#notify(int,android.app.Notification)
          probe: PostCode
        - wait: 1
        - by: assistant
          call: android.service.notification.NotificationAssistantService#adjustNotification(android.service.notification.Adjustment)
          probe: FlagAsAssistant
          uses: [hidden-api]
    others:
      settings: { granted: [MANAGE_NOTIFICATION_LISTENERS, STATUS_BAR_SERVICE] }
      assistant:
        granted: [REQUEST_NOTIFICATION_ASSISTANT_SERVICE]
        manifest:
          components:
            - tag: service
              attributes:
                android:name: dpc.probes.FlagAsAssistant$Assistant
                android:exported: true
                android:permission: android.permission.BIND_NOTIFICATION_ASSISTANT_SERVICE
              children:
                - tag: intent-filter
                  children:
                    - { tag: action, attributes: { android:name: android.service.notification.NotificationAssistantService } }
      bank: { granted: [POST_NOTIFICATIONS] }
    seed: other-app
    expect: { withheld: true }
    control: { granted: [RECEIVE_SENSITIVE_NOTIFICATIONS] }
ontology:
  categories: [miscellaneous]
  entities:
    versions: []
    applications: []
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
    section: 4ad9975c@1731d598
    parts: db9f1b13:2d8feef9 0ccaa2e8:56bce828 26ed6d9c:a2412700 6fad4a83:f9b3c510 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:4f53cda1 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

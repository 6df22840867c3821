dpc: 1
title: A media processing service needs its own permission
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-15
cases:
  - name: mediaProcessing needs FOREGROUND_SERVICE_MEDIA_PROCESSING
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: mediaProcessing }
    expect: { withheld: true }
    effect: foreground-service
    control:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MEDIA_PROCESSING]

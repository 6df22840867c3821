dpc: 1
title: An app that has just left the screen cannot begin to listen
release: 14
cases:
  - name: a foreground service of the type microphone is refused
    call: android.app.Service#startForeground(int,android.app.Notification)
    app:
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MICROPHONE, RECORD_AUDIO]
      manifest:
        components:
          - tag: service
            attributes:
              { android:name: dpc.probe.ProbeService, android:foregroundServiceType: microphone }
      before: [{ leave: true }]
    effect: foreground-service
    expect:
      anyOf: [{ throws: SecurityException }, { throws: ForegroundServiceStartNotAllowedException }]
    control: { before: [] }

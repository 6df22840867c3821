# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Foreground services
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/foreground-services
  digest: sha256:487a00a10615ca4ab7dd92d9280866b804b2324ede243dcb7bcaf5fb79520a03
cases:
  - name: a service that starts in the background gets no location
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    probe: LocationFromService
    app:
      state: background
      granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION, FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes:
              { android:name: dpc.probe.ProbeService, android:foregroundServiceType: location }
    expect: { withheld: true }
    control:
      granted:
        - ACCESS_COARSE_LOCATION
        - ACCESS_FINE_LOCATION
        - ACCESS_BACKGROUND_LOCATION
        - FOREGROUND_SERVICE

  - name: a service that starts in the background cannot open the camera
    call: android.hardware.camera2.CameraManager#openCamera(java.lang.String,android.hardware.camera2.CameraDevice$StateCallback,android.os.Handler)
    probe: CameraFromService
    needs: [android.hardware.camera.any]
    app:
      state: background
      granted: [CAMERA, FOREGROUND_SERVICE]
      manifest:
        components:
          - tag: service
            attributes:
              { android:name: dpc.probe.ProbeService, android:foregroundServiceType: camera }
    expect: { withheld: true }
    control: { state: foreground }

  - name: a service that starts in the background hears nothing
    call: android.media.MediaRecorder#getMaxAmplitude()
    probe: MicrophoneFromService
    uses: &recording [earlier-call, files, own-receiver]
    needs: [android.hardware.microphone, sound]
    app:
      state: background
      granted: [RECORD_AUDIO, FOREGROUND_SERVICE]
      manifest: &microphone
        components:
          - tag: service
            attributes:
              { android:name: dpc.probe.ProbeService, android:foregroundServiceType: microphone }
    expect: { withheld: true, beforeCall: true }
    control: { state: foreground }

  - name: a service without the microphone type hears nothing once the app has left the screen
    call: android.media.MediaRecorder#getMaxAmplitude()
    probe: MicrophoneAfterLeaving
    uses: *recording
    needs: [android.hardware.microphone, sound]
    app: { granted: [RECORD_AUDIO, FOREGROUND_SERVICE] }
    expect: { withheld: true, beforeCall: true }
    control: { manifest: *microphone }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30", ">=30"]
    applications: [targetSdk>=30]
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
    section: 21c710fd@f84222a8@top
    parts: db9f1b13:b10a4710 0ccaa2e8:56bce828 26ed6d9c:761b0612 6fad4a83:073445ad 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:daf432a0 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

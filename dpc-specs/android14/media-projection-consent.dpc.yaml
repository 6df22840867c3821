# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: One consent is good for one capture
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:b23692728ef0f66a934bed867cce00da977e6e03b267a10af3c21c75d48ca7a8
cases:
  - name: a projection makes no second display from target 34
    call: android.media.projection.MediaProjection#createVirtualDisplay(java.lang.String,int,int,int,int,android.view.Surface,android.hardware.display.VirtualDisplay$Callback,android.os.Handler)
    app:
      args: { name: second }
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MEDIA_PROJECTION]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: mediaProjection }
    expect: { throws: SecurityException }
    control: { targetSdk: 33 }
    probe: CaptureScreen
    uses: [earlier-call]
    needs: [operator]

  - name: a projection without a callback makes no display
    call: android.media.projection.MediaProjection#createVirtualDisplay(java.lang.String,int,int,int,int,android.view.Surface,android.hardware.display.VirtualDisplay$Callback,android.os.Handler)
    app:
      args: { name: unwatched }
      granted: [FOREGROUND_SERVICE, FOREGROUND_SERVICE_MEDIA_PROJECTION]
      manifest:
        components:
          - tag: service
            attributes: { android:name: dpc.probe.ProbeService, android:foregroundServiceType: mediaProjection }
    expect: { throws: IllegalStateException }
    control:
      args: { name: first }
    probe: CaptureScreen
    uses: [earlier-call]
    needs: [operator]
ontology:
  categories: [api]
  entities:
    versions: [">=34"]
    applications: [targetSdk>=34]
    apis:
      - android.media.projection.MediaProjection#createVirtualDisplay(java.lang.String,int,int,int,int,android.view.Surface,android.hardware.display.VirtualDisplay$Callback,android.os.Handler)
      - android.media.projection.MediaProjectionManager#createScreenCaptureIntent()
      - android.media.projection.MediaProjectionManager#getMediaProjection(int,android.content.Intent)
      - android.hardware.display.VirtualDisplay#resize(int,int,int)
      - android.hardware.display.VirtualDisplay#setSurface(android.view.Surface)
      - android.media.projection.MediaProjection$Callback#onStop()
    permissions: []
    attributes: []
    exceptions: [java.lang.SecurityException, java.lang.IllegalStateException]
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: api-effect
      payload:
        apis:
          - android.media.projection.MediaProjection#createVirtualDisplay(java.lang.String,int,int,int,int,android.view.Surface,android.hardware.display.VirtualDisplay$Callback,android.os.Handler)
        minTargetSdk: 34
        unread: true
      validation:
        throws: java.lang.SecurityException
    - kind: api-effect
      payload:
        apis:
          - android.media.projection.MediaProjection#createVirtualDisplay(java.lang.String,int,int,int,int,android.view.Surface,android.hardware.display.VirtualDisplay$Callback,android.os.Handler)
        minTargetSdk: 34
        unread: true
      validation:
        throws: java.lang.IllegalStateException
  compiled:
    format: 1
    section: 19dae11c@ba59ca8a
    parts: db9f1b13:bc042d99 0ccaa2e8:260bc9a1 26ed6d9c:5f4e3984 6fad4a83:96a00cef 62b912b9:69a641e9 25474bc4:ef0d22f3 4b8993a3:8bfa14e7 22f78509:1ad1df04 7f4bd7ff:fd276501 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:ac5c6d7f 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

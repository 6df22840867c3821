# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Media intent actions require system default camera
release: 11
source:
  url: https://developer.android.com/about/versions/11/behavior-changes-11
  digest: sha256:ba84069da69d58565a6b7a0d7774882a4fffb1c58863363cb946ec6662af41d0
# The app is the third-party camera. Its control names the package, which makes the intent explicit.
cases:
  - name: an installed camera app does not answer for a picture
    call: android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
    probe: QueryCameras
    app:
      args: { intent: android.media.action.IMAGE_CAPTURE }
      manifest: &camera
        components:
          - tag: activity
            attributes: { android:name: dpc.Camera, android:exported: true }
            children:
              - tag: intent-filter
                children:
                  - { tag: action, attributes: { android:name: android.media.action.IMAGE_CAPTURE } }
                  - tag: action
                    attributes: { android:name: android.media.action.IMAGE_CAPTURE_SECURE }
                  - { tag: action, attributes: { android:name: android.media.action.VIDEO_CAPTURE } }
                  - { tag: category, attributes: { android:name: dpc.category.CAMERA } }
    expect: { withheld: true }
    control: { args: { intent: android.media.action.IMAGE_CAPTURE explicit } }

  - name: nor for a picture from the lock screen
    call: android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
    probe: QueryCameras
    app: { args: { intent: android.media.action.IMAGE_CAPTURE_SECURE }, manifest: *camera }
    expect: { withheld: true }
    control: { args: { intent: android.media.action.IMAGE_CAPTURE_SECURE explicit } }

  - name: nor for a video
    call: android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
    probe: QueryCameras
    app: { args: { intent: android.media.action.VIDEO_CAPTURE }, manifest: *camera }
    expect: { withheld: true }
    control: { args: { intent: android.media.action.VIDEO_CAPTURE explicit } }
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30"]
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
    section: 0f3b65cf@c804c841
    parts: db9f1b13:4f79d691 0ccaa2e8:56bce828 26ed6d9c:0c910b4b 6fad4a83:4daef587 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:5e4ef2a0 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

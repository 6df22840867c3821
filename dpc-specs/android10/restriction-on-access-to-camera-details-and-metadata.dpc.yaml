# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Restriction on access to camera details and metadata
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: camera-info
  digest: sha256:d1828502d6bcf167987e6f061d23759162364ab2e5b0ba45c367b943cac4d0af
cases:
  - name: a lens's focus distance needs the camera permission
    call: android.hardware.camera2.CameraCharacteristics#get(android.hardware.camera2.CameraCharacteristics$Key)
    probe: FocusDistance
    needs: [android.hardware.camera.autofocus]
    app: { requested: [CAMERA] }
    expect: { withheld: true }
    control: { granted: [CAMERA] }
ontology:
  categories: [api, permission]
  entities:
    versions: ["29"]
    applications: []
    apis:
      - android.hardware.camera2.CameraManager#getCameraCharacteristics(java.lang.String)
    permissions:
      - name: CAMERA
        polarity: required
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: api-permission
      payload:
        apis:
          - android.hardware.camera2.CameraManager#getCameraCharacteristics(java.lang.String)
      validation:
        requires: [CAMERA]
        partial: true
  compiled:
    format: 1
    section: ac8df8f8@a6aa12ec
    parts: db9f1b13:74b5a140 0ccaa2e8:a412a00e 26ed6d9c:f0ec61b0 7a069702:9c6ec815 6fad4a83:bebca705 62b912b9:58c847e8 25474bc4:e7cb561a 4b8993a3:096e6b61 22f78509:4f53cda1 7f4bd7ff:76a970b0 221c84e4:a174e8b9 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

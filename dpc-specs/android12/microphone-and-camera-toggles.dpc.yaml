# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Microphone and camera toggles
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-all
  digest: sha256:bce10b8beaf5799d066370f008896871dd0fc4ed5b058cead98bc6399b0da808
cases:
  - name: the microphone switch overrides the permission
    call: android.app.AppOpsManager#unsafeCheckOpNoThrow(java.lang.String,int,java.lang.String)
    app:
      package: dpc.recorder
      granted: [RECORD_AUDIO]
      before: [{ sensors: { microphone: false } }]
      args: { op: android.app.AppOpsManager#OPSTR_RECORD_AUDIO, packageName: dpc.recorder }
      takes: { uid: app }
    # MODE_IGNORED, on which the audio and camera servers give silence and no picture.
    expect: { returns: 1 }
    control: { before: [] }
  - name: the camera switch overrides the permission
    call: android.app.AppOpsManager#unsafeCheckOpNoThrow(java.lang.String,int,java.lang.String)
    app:
      package: dpc.recorder
      granted: [CAMERA]
      before: [{ sensors: { camera: false } }]
      args: { op: android.app.AppOpsManager#OPSTR_CAMERA, packageName: dpc.recorder }
      takes: { uid: app }
    expect: { returns: 1 }
    control: { before: [] }
ontology:
  categories: [permission]
  entities:
    versions: [">=31"]
    applications: []
    apis: []
    permissions:
      - name: CAMERA
        polarity: mentioned
      - name: RECORD_AUDIO
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 06dc638a@ab6182fe
    parts: db9f1b13:4f64cfad 0ccaa2e8:56bce828 26ed6d9c:d77a095e 6fad4a83:a3e1d33a 62b912b9:f3eceef7 25474bc4:4f53cda1 4b8993a3:b371e8ca 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:111c7d4c 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

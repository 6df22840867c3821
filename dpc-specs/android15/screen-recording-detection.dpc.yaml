# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An app can learn that it is being recorded
release: 15
source:
  url: https://developer.android.com/about/versions/15/features
  digest: sha256:83c80020ae6bf28e8bfb0206e5c1d9174fe5c7c4bdcafcac7532b804f45e0265
cases:
  - name: the app is told when a recording begins or ends
    call: android.view.WindowManager#addScreenRecordingCallback(java.util.concurrent.Executor,java.util.function.Consumer)
    app: { granted: [DETECT_SCREEN_RECORDING] }
    expect: { allowed: true }
    needs: [screen-recorder]
ontology:
  categories: [api]
  entities:
    versions: ["35"]
    applications: []
    apis:
      - android.view.WindowManager#addScreenRecordingCallback(java.util.concurrent.Executor,java.util.function.Consumer)
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 36dad119@c12cf0bf
    parts: db9f1b13:4d66847f 0ccaa2e8:8544cfb8 26ed6d9c:b979d881 6fad4a83:63b68b67 62b912b9:69a641e9 25474bc4:4f53cda1 4b8993a3:bfbbe667 22f78509:4f53cda1 7f4bd7ff:70a4f2b6 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1

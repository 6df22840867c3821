# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Restricted access to screen contents
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: screen-contents
  digest: sha256:844b8d9cf2c0162ea08abd6ca083584ccd71286a95055eb919005e50051677db
# These used to go to privileged apps too, so the restricted app is a privileged one.
cases:
  - name: a privileged app does not get READ_FRAME_BUFFER
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      granted: [READ_PRIVILEGED_PHONE_STATE]
      declared: [READ_FRAME_BUFFER]
      args: { permission: android.permission.READ_FRAME_BUFFER }
    expect: { returns: -1 }
    control: { granted: [READ_FRAME_BUFFER] }

  - name: a privileged app does not get CAPTURE_VIDEO_OUTPUT
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      granted: [READ_PRIVILEGED_PHONE_STATE]
      declared: [CAPTURE_VIDEO_OUTPUT]
      args: { permission: android.permission.CAPTURE_VIDEO_OUTPUT }
    expect: { returns: -1 }
    control: { granted: [CAPTURE_VIDEO_OUTPUT] }

  - name: a privileged app does not get CAPTURE_SECURE_VIDEO_OUTPUT
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      granted: [READ_PRIVILEGED_PHONE_STATE]
      declared: [CAPTURE_SECURE_VIDEO_OUTPUT]
      args: { permission: android.permission.CAPTURE_SECURE_VIDEO_OUTPUT }
    expect: { returns: -1 }
    control: { granted: [CAPTURE_SECURE_VIDEO_OUTPUT] }
ontology:
  categories: [permission]
  entities:
    versions: ["29"]
    applications: []
    apis: []
    permissions:
      - name: READ_FRAME_BUFFER
        polarity: mentioned
      - name: CAPTURE_VIDEO_OUTPUT
        polarity: mentioned
      - name: CAPTURE_SECURE_VIDEO_OUTPUT
        polarity: mentioned
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: [show prompt]
  relationships: []
  compiled:
    format: 1
    section: a7857d93@a6aa12ec
    parts: db9f1b13:df9460b5 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:ee555ccb 6fad4a83:d88f5c5a 62b912b9:f3eceef7 25474bc4:4f53cda1 4b8993a3:096e6b61 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:1b25de8f 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:2156f16c

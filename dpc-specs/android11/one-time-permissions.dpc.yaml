# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: One-time permissions
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/permissions
  digest: sha256:2f3c31eaeca4048f4d4de214ba8d96aaebdb2ccdd69834ff87c813fb36135b72
cases:
  - name: the prompt for the location offers a grant for one time
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskFor
    app:
      requested: [ACCESS_COARSE_LOCATION]
      args: { permissions: android.permission.ACCESS_COARSE_LOCATION }
    expect: &once { prompts: [permission_allow_one_time_button] }

  - name: so does the prompt for the microphone
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskFor
    app: { requested: [RECORD_AUDIO], args: { permissions: android.permission.RECORD_AUDIO } }
    expect: *once

  - name: so does the prompt for the camera
    call: android.app.Activity#requestPermissions(java.lang.String[],int)
    probe: AskFor
    app: { requested: [CAMERA], args: { permissions: android.permission.CAMERA } }
    expect: *once
ontology:
  categories: [miscellaneous]
  entities:
    versions: ["30"]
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
    section: 4085389b@a85ad145
    lost: [links]
    parts: db9f1b13:780fd904 0ccaa2e8:56bce828 26ed6d9c:bf0d2eba 6fad4a83:394e9c9d 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:c97e340a 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
